"""The tabs under the panes: Result, Fields, Table, Why and Template."""
