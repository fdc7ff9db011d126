"""Declares every command once. Menus, shortcuts, the palette and the list of keys follow."""

from typing import NamedTuple


class Command(NamedTuple):
    """A menu command, available only on the screens in `where`.

    Commands of one `group` exclude each other, and one that is alone in its group is a switch.
    """

    id: str
    text: str
    keys: tuple[str, ...] = ()
    where: tuple[str, ...] = ("start", "edit", "play", "review")
    group: str = ""


class Submenu(NamedTuple):
    """A menu and its entries, where None is a separator."""

    text: str
    entries: tuple["Command | Submenu | None", ...]


_EDIT, _PLAY, _REVIEW, _MAP = ("edit",), ("play",), ("review",), ("edit", "play", "review")
RECENT = "Open &recent"
ZONE_OUTLINES = "O&utline zones"
# The screens of a game with secret orders bind these themselves.
SECRET_COMMANDS = tuple(
    f"secret.{it}" for it in ("curtain", "press", "next_page", "last_page", "map")
)


def _tools(*tools: tuple[str, str, str]) -> tuple[Command, ...]:
    return tuple(Command(f"tool.{name}", text, (key,), _EDIT, "tool") for name, text, key in tools)


def _layers(**texts: str) -> tuple[Command, ...]:
    return tuple(
        Command(f"layer.{name}", f"Show {text}", (), _MAP, f"layer.{name}")
        for name, text in texts.items()
    )


MENUS = (
    Submenu("&File", (
        Command("file.start", "S&tart screen", ("Ctrl+Shift+N",), _MAP),
        Command("file.new", "&New map", ("Ctrl+N",)),
        Submenu("New map &from", (
            Command("new.atlas", "The &atlas…"),
            Command("new.squares", "A &square grid…"),
            Command("new.hexes", "A &hex grid…"),
            Command("new.continent", "A &random continent…"),
            Command("new.picture", "A &picture to trace…"),
        )),
        Command("file.open", "&Open…", ("Ctrl+O",)),
        Submenu(RECENT, ()),
        Command("file.import", "&Import…", ("Ctrl+I",)),
        Command("file.import_folder", "Import a fo&lder…"),
        None,
        Command("file.save", "&Save", ("Ctrl+S",), _MAP),
        Command("file.save_as", "Save &as…", ("Ctrl+Shift+S",), _MAP),
        None,
        Command("file.export", "&Export to share…", ("Ctrl+E",), _MAP),
        Command("file.export_map", "Export the &map alone…", (), _MAP),
        Command("file.export_as", "Export as &picture, PDF or data…", ("Ctrl+P",), _MAP),
        Command("file.export_story", "Export the game’s stor&y…", (), (*_PLAY, *_REVIEW)),
        Command("file.print_and_play", "Print an&d play…", (), _MAP),
        None,
        Command("file.quit", "&Quit", ("Ctrl+Q",)),
    )),
    Submenu("&Edit", (
        Command("edit.undo", "&Undo", ("Ctrl+Z",), _MAP),
        Command("edit.redo", "&Redo", ("Ctrl+Shift+Z", "Ctrl+Y"), _MAP),
        None,
        Command("edit.cut", "Cu&t regions out", ("Ctrl+X",), _EDIT),
        Command("edit.copy", "&Copy regions", ("Ctrl+C",), _EDIT),
        Command("edit.paste", "&Paste regions", ("Ctrl+V",), _EDIT),
        Command("edit.copy_picture", "C&opy picture", ("Ctrl+Shift+C",), _MAP),
        None,
        Command("edit.select_all", "Select &all", ("Ctrl+A",), _EDIT),
        Command("edit.find", "&Find by name, zone or owner…", ("Ctrl+F",), _MAP),
        None,
        Command("edit.rename", "Re&name region", ("F2",), _EDIT),
        Command("edit.invent", "&Invent names", ("Shift+N",), _EDIT),
        Command("edit.merge", "&Merge regions", ("M",), _EDIT),
        Command("edit.delete", "&Delete regions", ("Del",), _EDIT),
    )),
    Submenu("&Map", (
        Command("tool.split", "Split &evenly…", ("X",), _EDIT, "tool"),
        Command("tool.real_split", "Split along real bor&ders…", ("Shift+X",), _EDIT, "tool"),
        Command("tool.seas", "&Fill the seas…", ("W",), _EDIT, "tool"),
        Command("tool.simplify", "&Simplify borders…", (), _EDIT, "tool"),
        Command("tool.smooth", "S&mooth borders…", (), _EDIT, "tool"),
        Command("tool.roughen", "&Roughen borders…", (), _EDIT, "tool"),
        None,
        Command("map.style", "St&yle and colours…", (), _EDIT),
        Command("map.picture", "Choose a &picture to trace…", (), _EDIT),
        Command("map.wrap", "&Wrap east to west", (), _EDIT, "wrap"),
        Command("map.update", "&Update from a newer map file…", (), _EDIT),
        None,
        Command("edit.add_player", "&Add a player", (), _EDIT),
        Command("edit.propose", "Set up f&or me", (), _EDIT),
        Command("edit.propose_afresh", "Set up afres&h", (), _EDIT),
        Command("edit.make_fair", "Ma&ke it fair", (), _EDIT),
        Command("edit.tables", "&Tables of the game…", (), _EDIT),
        Command("edit.lab", "Is it fair? The &balance lab…", ("Ctrl+L",), _MAP),
    )),
    Submenu("&Tools", (
        *_tools(
            ("select", "Select", "V"), ("lasso", "Select by lasso", "Shift+V"),
            ("land", "Draw land", "D"), ("island", "Add an island", "I"),
            ("enclave", "Draw an enclave", "E"), ("lake", "Draw a lake", "L"),
            ("sea", "Draw sea", "S"), ("provinces", "Paint provinces", "Shift+P"),
            ("cut", "Cut with a line", "C"),
            ("detach", "Detach an island", "Shift+C"), ("gap", "Fill a gap", "G"),
            ("redraw", "Redraw a border", "R"), ("vertex", "Edit points", "P"),
            ("move", "Move, scale and rotate", "T"), ("picture", "Place the picture", "J"),
        ),
        None,
        Submenu("Brush", (
            Command("brush.last", "The brush last used", ("B",), _EDIT),
            *_tools(
                ("brush", "Paint points", "Ctrl+Shift+B"), ("zone", "Paint a zone", "Z"),
                ("terrain", "Paint terrain", "Shift+B"), ("kind", "Paint land or sea", "Shift+S"),
            ),
        )),
        *_tools(("sites", "Place sites", "Y"), ("links", "Link or block regions", "K")),
        *_tools(("labels", "Move labels", "A"), ("decorate", "Decorate the map", "Shift+D")),
        None,
        *_tools(
            ("homeland", "Paint homelands", "H"), ("headquarters", "Place headquarters", "Q"),
            ("owner", "Paint owners", "O"), ("units", "Place units", "U"),
            ("rules", "House rules", "Shift+H"),
        ),
    )),
    Submenu("&Game", (
        Command("game.new", "&New game…", (), _MAP),
        Command("game.seats", "&Who plays…", (), _PLAY),
        Command("game.briefing", "&Briefing", (), _PLAY),
        Command("game.rules", "R&ules", ("Ctrl+R",), _MAP),
        Command("game.calculator", "Battle &calculator", ("Ctrl+B",), _MAP),
        None,
        Command("game.proceed", "&Go on", ("Return", "Enter"), _PLAY),
        Command("game.step", "Fight &one roll", ("Shift+Return",), _PLAY),
        Command("game.next", "Ne&xt choice on the map", ("N",), _PLAY),
        Command("game.suggest", "Suggest a &move", ("?",), _PLAY),
        Command("game.recap", "Since your &last turn", ("Shift+L",), _PLAY),
        Command("game.threats", "Threats &from enemies", ("!",), _PLAY, "threats"),
        Command("game.resign", "&Resign…", (), _PLAY),
        Submenu("Secret or&ders", (
            Command("secret.curtain", "Draw the &curtain", ("Ctrl+D",), _PLAY),
            Command("secret.press", "Read the &press", ("Ctrl+J",), _PLAY),
            Command("secret.next_page", "&Next page", ("Ctrl+Tab", "Ctrl+PgDown"), _PLAY),
            Command("secret.last_page", "P&revious page", ("Ctrl+Shift+Tab", "Ctrl+PgUp"), _PLAY),
            Command("secret.map", "Next kind of &map", ("Ctrl+M",), _PLAY),
        )),
        None,
        Submenu("&Timeline", (
            Command("review.run", "&Watch or pause", ("/",), _REVIEW),
            Command("review.step_back", "One step &back", (",",), _REVIEW),
            Command("review.step_on", "One step &on", (".",), _REVIEW),
            Command("review.round_back", "One round b&ack", ("PgUp",), _REVIEW),
            Command("review.round_on", "One round o&n", ("PgDown",), _REVIEW),
            Command("review.first", "To the &start", ("Home",), _REVIEW),
            Command("review.last", "To the &end", ("End",), _REVIEW),
            None,
            Command("review.branch", "&Play on from here", (), _REVIEW),
            Command("review.scenario", "&Make a scenario of this position", (), _REVIEW),
            Command("review.leave", "Stop &looking back", ("Esc",), _REVIEW),
        )),
        Submenu("Bot &speed", (
            Command("speed.slow", "&Slow", group="speed"),
            Command("speed.normal", "&Normal", group="speed"),
            Command("speed.instant", "&Instant", group="speed"),
        )),
        Submenu("&Help at the table", (
            Command("game.hand_over", "&Hand over between people", group="hand_over"),
            Command("game.last_moves", "Show others’ &last moves", group="last_moves"),
            Command("game.tips", "Show &tips", group="tips"),
            Command("game.auto_roll", "&Roll my move for me", group="auto_roll"),
        )),
        Command("game.animations", "&Animations", group="animations"),
    )),
    Submenu("&View", (
        Command("mode.edit", "&Edit", ("Ctrl+1",), _MAP, "mode"),
        Command("mode.play", "&Play", ("Ctrl+2",), _MAP, "mode"),
        Command("mode.review", "&Look back", ("Ctrl+3",), _MAP, "mode"),
        None,
        Command("view.zoom_in", "Zoom &in", ("+", "=", "Ctrl++", "Ctrl+="), _MAP),
        Command("view.zoom_out", "Zoom &out", ("-", "Ctrl+-"), _MAP),
        Command("view.fit", "&Whole map", ("F", "Ctrl+0"), _MAP),
        None,
        Submenu("&Colour by", (
            Command("colour.owner", "Colour by &owner", (), _EDIT),
            Command("colour.zone", "Colour by &zone", (), _EDIT),
            Command("colour.terrain", "Colour by &terrain", (), _EDIT),
            Command("colour.points", "Colour by &points", (), _EDIT),
        )),
        Submenu("Laye&rs", (
            *_layers(
                names="&names", points="&points", counters="&counters",
                badges="&badges and zone tags", sites="&sites",
                owners="&owners", terrain="&terrain", rivers="&rivers", links="&links",
                art="&decorations",
            ),
            None,
            Command("layer.all", "Show &all layers", (), _MAP),
        )),
        Submenu(ZONE_OUTLINES, ()),
        Command("view.hatching", "&Hatch players' land", (), _MAP, "hatching"),
        Command("view.graph", "&Neighbour graph", ("Ctrl+G",), _EDIT, "graph"),
        Command("view.grid", "Snap to a &grid", ("#",), _EDIT, "grid"),
        Command("view.real_borders", "Real bor&ders", ("Shift+R",), _EDIT, "real_borders"),
        Command("view.table", "Ta&ble of regions", ("Ctrl+T",), _EDIT, "table"),
        None,
        Submenu("&Mouse wheel", (
            Command("wheel.auto", "&Automatic: a wheel zooms, two fingers pan", group="wheel"),
            Command("wheel.zoom", "Scrolling always &zooms", group="wheel"),
            Command("wheel.pan", "Scrolling always &pans", group="wheel"),
        )),
        Submenu("&Theme", (
            Command("theme.system", "As the &system", group="theme"),
            Command("theme.light", "&Light", group="theme"),
            Command("theme.dark", "&Dark", group="theme"),
        )),
    )),
    Submenu("&Help", (
        Command("help.manual", "&Manual", ("Shift+F1",)),
        Command("help.tour", "Take the &tour"),
        None,
        Command("help.palette", "&Find a command…", ("Ctrl+K", "Ctrl+Shift+P")),
        Command("help.keys", "&Keys and mouse", ("F1",)),
        Command("help.about", "&About Marchland"),
    )),
)  # fmt: skip

# The editor's context menu, by what is under the pointer. A string is the id of a command above,
# and None a separator. A `Command` here needs that place, and `editor/context_menu.py` runs it.
CONTEXT_MENUS: dict[str, tuple[str | Command | None, ...]] = {
    "site": (Command("site.edit", "Edit the site"), Command("site.remove", "Remove the site")),
    "link": (Command("link.remove", "Remove the link"),),
    "decoration": (
        Command("decoration.edit", "Edit the decoration"),
        Command("decoration.remove", "Remove the decoration"),
    ),
    "region": (
        "edit.rename", Command("here.site", "Place a site here"),
        Command("here.link", "Link to another region"),
        None,
        "tool.provinces", "tool.split", "tool.real_split",
        "tool.cut", Command("here.detach", "Detach this island"), "tool.redraw",
        "tool.move",
        None,
        "edit.cut", "edit.copy", "edit.paste", "edit.delete",
    ),
    "selection": (
        "edit.merge", "edit.rename", "edit.invent",
        None,
        "tool.split", "tool.real_split",
        "tool.move", "tool.simplify", "tool.smooth", "tool.roughen",
        None,
        "edit.cut", "edit.copy", "edit.paste", "edit.delete",
    ),
    "blank": (
        Command("here.gap", "Fill this gap"), "tool.land", "tool.sea", "tool.seas",
        None,
        "edit.paste", "edit.select_all",
        None,
        "view.fit", "map.style",
    ),
}  # fmt: skip
