"""`python -m pagepith.gui` opens the window. The Start menu entry on Windows runs this."""

import sys

from pagepith.gui.start import main

if __name__ == "__main__":
    sys.exit(main())
