from playwright.sync_api import expect


def test_a_conflict_is_settled_and_what_was_kept_leads_back(dashboard, memory):
    memory.remember("I live in Oslo"), memory.remember("I live in Rome")
    memory.remember("My name is Ana")
    berta = memory.remember("My name is Berta")
    dashboard.open(view="conflicts", id=berta.id)
    pairs = dashboard.page.locator(".conflict")

    pairs.filter(has_text="Berta").get_by_role("button", name="Keep the newer").click()
    expect(dashboard.page.locator(".panel .memory")).to_contain_text("My name is Ana")
    expect(pairs).to_have_count(1)
    dashboard.button("Both are true").click()
    expect(pairs).to_have_count(0)
    assert memory.stats().total_nodes == 3
