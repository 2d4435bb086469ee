"""Train the choice of title, author and date on a corpus, and print its scores cross-validated by site."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path

from pagepith.core.metadata.choice import SHIPPED
from pagepith.core.training.metadata.examples import SETS, read_pages
from pagepith.core.training.metadata.validation import train


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m pagepith.core.training.metadata", description=__doc__)
    parser.add_argument("corpus", type=Path, help=f"a folder that holds {', '.join(SETS)}")
    parser.add_argument("-o", "--output", type=Path, default=SHIPPED, help="default: the weights in use")
    options = parser.parse_args(arguments)
    if not options.output.parent.is_dir():
        parser.error("the output must be in a folder that exists")
    try:
        pages = list(read_pages(options.corpus))
    except (OSError, EOFError, KeyError, ValueError) as error:
        parser.error(f"cannot read the corpus: {error!r}")
    weights, figures = train(pages)
    options.output.write_text(json.dumps(weights, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
    for field, shares in figures.items():
        print(f"{field:8}", *(f"{name} {share:.3f}" for name, share in shares.items()), sep="  ")


if __name__ == "__main__":
    main()
