"""What the bar at the bottom has to say. Each module watches the model for one subject."""
