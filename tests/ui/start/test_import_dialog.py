"""What the import dialog offers, and its ways out of trouble."""

from tests.builders import grid_map
from tests.files.importers.sample_files import collection, feature, square, written
from tests.ui.start.test_new_map_dialogs import wait_for_preview

WOODS = collection(
    *(
        feature(f"Wood {n}", square(n, 50), wealth=n or "unknown", realm="AB"[n % 2])
        for n in range(20)
    )
)


def test_a_broken_file_leads_to_another_whose_fields_are_offered_by_what_they_hold(user, tmp_path):
    (tmp_path / "broken.json").write_text('{\n"features": [')
    user.drop(tmp_path / "broken.json")
    user.qtbot.waitUntil(lambda: "broken.json cannot be imported" in user.reads(), timeout=60_000)
    assert "\nLine 2: The JSON is damaged" in user.reads()
    height = user.front.height()
    with user.answering(written(tmp_path, WOODS)):
        user.press("Choose another file")
    wait_for_preview(user)
    assert user.front.height() == height
    assert "broken" not in user.reads()
    assert {
        key: [combo.itemText(row) for row in range(combo.count())]
        for key, combo in user.front.settings.fields.items()
        if combo.isVisible()
    } == {
        "name": ["Numbered", "name (Wood 0)", "wealth (unknown)", "realm (A)"],
        "points": ["One each", "wealth (unknown)"],
        "zone": ["No zones", "realm (A)"],
        "merge_by": ["Nothing", "realm (A)"],
        "sea": ["Marchland finds it", "realm is A", "realm is B"],
    }


def test_cancelling_the_question_about_unsaved_work_keeps_both(user, tmp_path):
    user.open(grid_map("a b"), tmp_path)
    user.click("a")
    user.keys("Delete")
    user.drop(written(tmp_path, WOODS))
    previewed = wait_for_preview(user)
    # `press` lets events run first, and the answer could then hit this dialog's own Cancel.
    create = user.button("Create")
    with user.answering("Cancel"):
        create.click()
    assert [region.id for region in user.map.regions] == ["b"]
    with user.answering("Discard"):
        create.click()
    assert user.map == previewed
    assert user.front is user.window


def test_file_dialogs_start_where_the_last_import_came_from(user, tmp_path):
    (folder := tmp_path / "downloads").mkdir()
    user.drop(written(folder, WOODS))
    wait_for_preview(user)
    user.press("Create")
    assert user.window.opener.saver.folder == folder
