"""`pagepith doctor`."""

from argparse import Namespace

from pagepith.core.doctor import examine, libraries
from pagepith.core.doctor.display import display_problem


def doctor(options: Namespace) -> int:
    if options.packages:
        fonts = libraries.FONT_PACKAGES if libraries.lacks_chinese_fonts() else ()
        print(*libraries.packages(libraries.missing(*libraries.QT_FILES)), *fonts)
        return 0
    if options.fix:
        for link in libraries.link_successors():
            print(f"Linked {link.name} to {link.readlink()}.")
    problem, display = examine(), display_problem()
    print(problem or ("Qt loads." if display else "The window can start."))
    if display:
        print(display)
    if libraries.lacks_chinese_fonts():
        print("No font for Chinese is installed. On Debian and Ubuntu it is in fonts-noto-cjk.")
    # With no screen, as on a server or in CI, there is still nothing wrong with the installation.
    return 1 if problem else 0
