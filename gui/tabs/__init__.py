"""The tabs under the lists: Result, Fields, Table, Why, Template and Corrections."""
