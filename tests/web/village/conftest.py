import pytest


@pytest.fixture
def context(browser):
    """These tests share a profile, and so its cache. Each has tabs of its own, and with them its session storage."""
    yield browser.shared_context
    for tab in browser.shared_context.pages:
        tab.close()
