"""The messages of the bar at the bottom of the window. Each module watches the model for one subject."""
