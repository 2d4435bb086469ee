"""Add a folder to the user's PATH, or remove it: `user_path.py add|remove FOLDER`.

The installer does not do this itself, since NSIS cuts a long PATH short.
"""

import sys


def changed(path: str, action: str, folder: str) -> str:
    others = [each for each in path.split(";") if each.lower() != folder.lower()] if path else []
    return ";".join([*others, folder] if action == "add" else others)


if __name__ == "__main__" and sys.platform == "win32":
    import winreg

    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
        try:
            path, kind = winreg.QueryValueEx(key, "Path")
        except FileNotFoundError:
            path, kind = "", winreg.REG_EXPAND_SZ
        winreg.SetValueEx(key, "Path", 0, kind, changed(path, *sys.argv[1:]))
