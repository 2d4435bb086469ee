"""The project file. All of its SQL is here, and so are the types that its values are written as."""
