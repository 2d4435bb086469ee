"""The panes of the Review workspace. The page pane also stands beside the table and the templates."""
