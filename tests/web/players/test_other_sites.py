"""A game on another site calls the server, as far as the browser lets it."""

from tests.web.browsing import forgive

PLAY = """async (server) => {
  const headers = { Authorization: "Bearer player", "Content-Type": "application/json" };
  const body = JSON.stringify({ villager: "Marga", question: "Who took the tithe chest?" });
  const asked = await fetch(`${server}/api/ask`, { method: "POST", headers, body });
  const refusals = [await fetch(`${server}/api/cases`, { headers }), await fetch(`${server}/api/village`)];
  const stream = await fetch(`${server}/api/stream`, { headers: { ...headers, "Last-Event-ID": "1" } });
  const reader = stream.body.pipeThrough(new TextDecoderStream()).getReader();
  let heard = "";
  while (!heard.includes("newcomer")) heard += (await reader.read()).value;
  await reader.cancel();
  return [await asked.json(), await Promise.all(refusals.map((each) => each.json())), heard];
}"""


def test_a_listed_site_asks_reads_errors_and_follows_the_stream_and_another_cannot(page, table, game_port):
    page.goto(f"http://127.0.0.1:{game_port}/")
    reply, refusals, heard = page.evaluate(PLAY, table.url)

    assert "Borin" in reply["answer"]
    assert [each["status_code"] for each in refusals] == [403, 401]
    assert ("id: 2\n" in heard, "id: 1\n" in heard) == (True, False)

    page.goto(f"http://localhost:{game_port}/")
    assert page.evaluate(f"(server) => ({PLAY})(server).catch((error) => error.name)", table.url) == "TypeError"
    assert any("blocked by CORS policy" in error for error in page.errors)
    forgive(page, "401|403|CORS|ERR_FAILED")
