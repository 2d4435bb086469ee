"""The commands of the menus. A command asks the analyst for any input, and then calls the model."""
