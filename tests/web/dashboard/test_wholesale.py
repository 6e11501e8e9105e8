from playwright.sync_api import expect


def test_a_tag_is_previewed_and_forgotten_and_the_rest_saved_as_markdown(page, dashboard, add, memory):
    add({"summary": "Desk", "tags": ["job"]}, {"summary": "<b>Code</b>", "tags": ["job"], "pinned": True})
    dashboard.open()
    dashboard.field("Tag to forget").fill("job")
    dashboard.button("Preview").click()
    expect(page.get_by_text("2 memories with #job, 1 pinned.")).to_be_visible()
    expect(page.get_by_role("group", name="What would be forgotten")).to_contain_text("<b>Code</b>")

    page.get_by_label("Keep the pinned ones").check()
    expect(dashboard.button("Forget 2 memories")).to_be_hidden()
    dashboard.button("Preview").click()
    expect(dashboard.button("Forget 1 memory")).to_be_visible()
    memory.remember("Later", tags=["job"])
    dashboard.button("Forget 1 memory").click()
    expect(page.get_by_text("Forgot 1 memory. Still with that tag: 2")).to_be_visible()

    with page.expect_download() as download:
        dashboard.button("Save as Markdown").click()
    assert download.value.path().read_text("utf-8").count("\n- ") == 2
