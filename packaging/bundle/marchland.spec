# PyInstaller's settings. build.py runs this, after drawing the icons in the work folder.
# The macOS part is untested, and the Windows part has run only under Wine.
import runpy
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

HERE = Path(SPECPATH)
ROOT = HERE.parents[1]
SOURCE = ROOT / "desktop"
WORK = Path(workpath).parent
VERSION = runpy.run_path(str(SOURCE / "marchland" / "__init__.py"))["__version__"]

# Qt's other plugins are of no use here, and some are under the GPL alone.
QT_PLUGINS = (
    "cocoa", "offscreen", "wayland.", "windows", "xcb.", "xdg-shell", "bradient", "macstyle",
    "compose", "ibus", "xdgdesktopportal", "svg", "gif", "jpeg", "tiff", "webp",
)
# These must suit the desktop's own fonts and drivers.
FROM_THE_SYSTEM = ("libfontconfig.", "libfreetype.", "libgcc_s.", "libstdc++.", "libX11.", "libX11-")


def modules():
    """All of them, since commands, rulesets and their screens are imported by name."""
    for path in sorted((SOURCE / "marchland").rglob("*.py")):
        yield ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__")


def is_wanted(entry):
    path = Path(entry[0])
    if "PySide6" in path.parts and "plugins" in path.parts:
        return any(word in path.name for word in QT_PLUGINS)
    return "translations" not in path.parts and not path.name.startswith(FROM_THE_SYSTEM)


def linked(binaries):
    """Without the libraries that only unwanted plugins needed."""
    sources = {Path(name).name: source for name, source, kind in binaries if kind != "SYMLINK"}
    waiting = [
        Path(name).name
        for name, _, kind in binaries
        if kind == "EXTENSION" or "plugins" in Path(name).parts or name.startswith("libpython")
    ]
    needed = set()
    while waiting:
        if (name := waiting.pop()) in sources and name not in needed:
            needed.add(name)
            waiting += [Path(library).name for library, _ in get_imports(sources[name])]
    return [entry for entry in binaries if Path(entry[0]).name in needed]


data = "marchland/_data"
analysis = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(SOURCE)],
    hiddenimports=list(modules()),
    datas=[
        (str(ROOT / "assets"), f"{data}/assets"),
        (str(ROOT / "docs"), f"{data}/docs"),
        (str(ROOT / "maps" / "*.yaml"), f"{data}/maps"),
        (str(ROOT / "README.md"), data),
    ],
    # What libraries import only if it happens to be installed.
    excludes=[
        "PySide6.QtNetwork", "attr", "attrs", "hypothesis", "lxml", "mypy", "pytest",
        "readline", "rich", "setuptools", "tkinter", "tomlkit",
        # Pillow only writes GIFs and measures PNGs here.
        "PIL._avif", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk", "PIL._webp",
    ],
)
binaries = list(filter(is_wanted, analysis.binaries))
datas = list(filter(is_wanted, analysis.datas))
if sys.platform.startswith("linux"):
    binaries = linked(binaries)
    kept = {Path(name).name for name, _, _ in binaries}
    datas = [entry for entry in datas if entry[2] != "SYMLINK" or Path(entry[0]).name in kept]

# The notices are those of what is really in the bundle.
notices = WORK / "THIRD-PARTY-NOTICES.txt"
sources = [source for _, source, _ in (*analysis.pure, *binaries) if source]
notices.write_text(runpy.run_path(str(HERE / "notices.py"))["notices"](sources), "utf-8")
datas.append((notices.name, str(notices), "DATA"))

archive = PYZ(analysis.pure)


def executable(name, console):
    return EXE(
        archive,
        analysis.scripts,
        [("X utf8", None, "OPTION")],
        exclude_binaries=True,
        name=name,
        console=console,
        icon=str(WORK / "marchland.ico") if sys.platform == "win32" else None,
        upx=False,
    )


executables = [executable("marchland", console=sys.platform.startswith("linux"))]
if sys.platform == "win32":
    executables.append(executable("marchland-console", console=True))
folder = COLLECT(*executables, binaries, datas, name="marchland", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Marchland.app",
        icon=str(WORK / "marchland.icns"),
        bundle_identifier="app.marchland",
        version=VERSION,
        info_plist={
            "LSApplicationCategoryType": "public.app-category.strategy-games",
            "NSHighResolutionCapable": True,
            # macOS sees only the last ending, so Marchland is one choice among YAML's editors.
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Marchland map, scenario or game",
                    "CFBundleTypeRole": "Editor",
                    "CFBundleTypeExtensions": ["yaml", "yml"],
                    "LSHandlerRank": "Alternate",
                },
                {
                    "CFBundleTypeName": "Marchland turn",
                    "CFBundleTypeRole": "Viewer",
                    "CFBundleTypeExtensions": ["turn"],
                    "LSHandlerRank": "Owner",
                },
            ],
        },
    )
