"""The four workspaces: Pages, Review, Table and Templates. Review is made of the panes."""
