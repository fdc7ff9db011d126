"""Has LibreOffice save filled-in workbooks, and checks their orders and running totals.

    python -m tests.benchmarks.libreoffice [--months N] [--renew]

Needs `soffice`. With `--renew` it also replaces the workbook that the tests read.
"""

import argparse
import shutil
import subprocess
import tempfile
from pathlib import Path

from openpyxl import load_workbook

from marchland.engine.game import Game, bot_random
from marchland.files.mail.packets import packet_for
from marchland.files.mail.returned_sheets import read_returned_sheet
from marchland.files.mail.workbook.write import workbook_bytes
from marchland.files.storage import load
from tests.files.mail import helpers
from tests.rulesets.great_war.sheet_review import review
from tests.rulesets.great_war.small_game import GREAT_WAR


def saved_again(folder):
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    files = sorted(folder.glob("*.xlsx"))
    command = [
        "soffice",
        profile,
        "--headless",
        "--convert-to",
        "xlsx",
        "--outdir",
        folder / "saved",
    ]
    subprocess.run([*command, *files], check=True, capture_output=True)
    return folder / "saved"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--months", type=int, default=4)
    parser.add_argument("--renew", action="store_true")
    arguments = parser.parse_args()
    game, cases = Game.start(GREAT_WAR, load("great-war-europe").content, 1), {}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for month in range(arguments.months):
            for number, nation in enumerate(game.to_act):
                bot = GREAT_WAR.bots["random" if (month + number) % 3 == 0 else "steady"](
                    game.rules
                )
                (sheet,) = bot.plan(game.view(nation), nation, bot_random(1, len(game.history)))
                packet = packet_for(game, nation)
                packet.view.sheets[nation] = sheet
                (folder / f"{nation}-{month}.xlsx").write_bytes(workbook_bytes(packet))
                cases[f"{nation}-{month}.xlsx"] = game.frozen_copy(), nation, sheet
                game.play(nation, sheet)
        helpers.open_book(helpers.new_game(), typed=helpers.TYPED).save(folder / "small.xlsx")
        saved, same, exact = saved_again(folder), 0, 0
        for file, (then, nation, sheet) in cases.items():
            returned = read_returned_sheet(then, saved / file)
            same += returned.sheet == sheet and not returned.refused
            closing = review(then.rules.static, then.view(nation), sheet).forecast.closing
            shown = [
                it.value for it in load_workbook(saved / file, data_only=True)["Military"][2][1:9]
            ]
            gaps = {
                item: (it, closing[item])
                for item, it in zip(closing, shown, strict=True)
                if it != closing[item]
            }
            exact += not gaps
            if gaps or returned.refused:
                print(file, gaps, [type(it).__name__ for it in sheet.orders()], *returned.refused)
        if arguments.renew:
            shutil.copy(
                saved / "small.xlsx", Path(helpers.__file__).with_name("saved-by-libreoffice.xlsx")
            )
    print(f"Of {len(cases)} workbooks, {same} gave the same orders and {exact} the exact forecast.")


if __name__ == "__main__":
    main()
