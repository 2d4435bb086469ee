import numpy as np

from pagepith.core.training.labels import label_blocks, label_passages

FIRST = "The ferry sails at noon and returns by six."
SECOND = "Bicycles travel free outside the morning rush."


def labels(texts, wanted, hidden=()):
    return label_blocks(texts, [block in hidden for block in range(len(texts))], wanted).tolist()


def test_a_short_block_is_labelled_only_where_the_text_has_it():
    assert labels(["Fares", "Home", FIRST, "Fares", SECOND], f"{FIRST}\nFares\n{SECOND}") == [0, 0, 1, 1, 1]


def test_text_that_the_page_has_twice_goes_to_the_copy_that_shows():
    assert labels([FIRST, "Menu", FIRST], FIRST, hidden={0}) == [0, 0, 1]


def test_a_block_that_is_partly_wanted_gets_its_share():
    assert labels(["one two three four five six seven eight"], "one two three four") == [0.5]


def test_a_block_with_no_words_follows_its_neighbours():
    assert labels(["»", FIRST, "* * *", SECOND, "|", "Home"], f"{FIRST} {SECOND}") == [0, 1, 1, 1, 0, 0]


def test_chinese_is_matched_by_character():
    assert labels(["首页", "港口渡轮恢复运营。"], "港口 渡轮\n恢复运营") == [0, 1]


def test_passages_settle_only_the_blocks_that_they_point_to():
    texts = ["Share", FIRST, FIRST, "Fares", SECOND, SECOND, "Share this"]
    passages = [("sails at noon", True), ("travel free", True), ("Share", False)]
    found = label_passages(texts, [block == 1 for block in range(len(texts))], passages)
    np.testing.assert_array_equal(found, [0, np.nan, 1, np.nan, np.nan, np.nan, 0])
