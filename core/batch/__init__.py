"""Many pages at once, on every core or on a cluster.

Inputs are cut into units, workers turn each unit into page outputs, and the outputs are delivered in
the order of the inputs, so the output does not depend on who did the work.
"""

from pagepith.core.batch.delivery import Destination, PageDone, Tally
from pagepith.core.batch.extraction import Extraction
from pagepith.core.batch.jobs import export_pages, extract_inputs

__all__ = ["Destination", "Extraction", "PageDone", "Tally", "export_pages", "extract_inputs"]
