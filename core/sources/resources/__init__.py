"""A page's stylesheets, images and fonts: what it refers to, and where they are found."""
