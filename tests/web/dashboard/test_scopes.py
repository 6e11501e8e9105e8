from playwright.sync_api import expect


def test_the_list_narrows_to_a_scope_and_a_period_and_the_scope_can_be_moved(dashboard, memory):
    memory.remember("Released the kite", scope="apollo", happened="2020-03-14")
    memory.remember("Deploy with make", scope="apollo")
    memory.remember("Deploy by hand", scope="gemini")
    page = dashboard.page
    dashboard.open()
    page.get_by_role("combobox", name="Scope").select_option("apollo")
    expect(dashboard.rows).to_have_count(2)
    page.get_by_label("Until").fill("2020-03-14")
    expect(dashboard.rows).to_have_count(1)
    expect(dashboard.rows).to_contain_text("happened 2020-03-14")
    page.get_by_text("Move all of “apollo”").click()
    dashboard.field("New scope").fill("artemis")
    dashboard.button("Move").click()
    expect(page.get_by_text("Moved 2 memories to “artemis”.")).to_be_visible()
    assert memory.list_recent(scope="artemis").total == 2
