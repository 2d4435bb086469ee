import pytest

from pagepith.core.project.grid import Condition, GridQuery
from support.bookshop import add_book


def test_records_are_rows_that_know_their_place(shop):
    shop.recheck()
    grid = shop.grid(GridQuery(sort="score", descending=True))
    assert (grid.kinds, grid.kind) == (["posts", "replies"], "posts")
    assert [(row.page_id, row.record, row.odd) for row in grid.rows] == [
        (4, 3, set()),
        (4, 1, set()),
        (4, 2, {"score"}),
    ]
    assert grid.columns[1] == ("score", "number", 0, 1)
    replies = shop.grid(GridQuery(kind="replies", offset=2, limit=5))
    assert (replies.total, [row.cells["reply"][0].text for row in replies.rows]) == (3, ["Yes"])


@pytest.mark.parametrize(
    ("condition", "books"),
    [
        (Condition("price", "at-least", "3"), [3, 4]),
        (Condition("price", "equals", "2.070"), [2]),
        (Condition("published", "at-most", "2024-05-02"), [1, 2]),
        (Condition("", "contains", "BO 3"), [3]),
        (Condition("price", "empty"), [5]),
        (Condition("price", "odd"), [6]),
    ],
)
def test_pages_are_filtered_and_sorted_by_value(shop, condition, books):
    for n, price in ((4, "$10"), (5, ""), (6, "Sold out")):
        add_book(shop, n, price)
    shop.learn()
    shop.recheck()
    grid = shop.grid(GridQuery(shop.template("Books").id, conditions=(condition,), sort="price"))
    assert [int(row.page_name[-1]) for row in grid.rows] == books
    assert (grid.matching, grid.total, grid.columns[-1]) == (len(books), 6, ("price", "money", 1, 1))


def test_the_grid_follows_the_project(shop):
    shop.recheck()
    assert shop.grid(GridQuery(kind="")).total == 4
    shop.page(3).set_field("price", "$9")
    shop.recheck()
    assert shop.grid(GridQuery(kind="")).rows[2].cells["price"][0].number == 9
    shop.erase([shop.page(4)])
    assert (shop.grid(GridQuery(kind="")).total, shop.grid(GridQuery()).kinds) == (3, [])
