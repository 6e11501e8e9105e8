"""A layout as HTML. It has no script and sets no colour of text, so it takes the notebook's own theme."""

from html import escape

from lethe_projections.display.layout import WRAPPED_WIDTH, Cell, Facts, Panel, Passage, Table, Trend, Trends

_STYLE = """
.lethe{font-size:13px;line-height:1.4;max-width:100%}
.lethe>b{display:block;margin-bottom:.3em}
.lethe .scroll{overflow-x:auto}
.lethe table{border-collapse:collapse;margin:.2em 0;table-layout:auto;color:inherit;font-size:inherit}
.lethe table th,.lethe table td{padding:.2em .6em;text-align:left;vertical-align:top;white-space:nowrap;max-width:none;
border-bottom:1px solid #8884}
.lethe table .number{text-align:right;font-variant-numeric:tabular-nums}
.lethe table .words{white-space:normal;min-width:18em;overflow-wrap:anywhere}
.lethe .facts{display:flex;flex-wrap:wrap;gap:.15em 1.6em;margin:.3em 0;overflow-wrap:anywhere}
.lethe .facts i,.lethe small{font-style:normal;opacity:.75}
.lethe .passage{white-space:pre-wrap;overflow-wrap:anywhere;padding-left:.8em;border-left:3px solid #8886}
.lethe .trends{display:grid;grid-template-columns:repeat(auto-fill,13.5em);gap:.5em 1em;margin:.3em 0}
.lethe svg{display:block;width:12em;height:2.2em;overflow:visible;fill:none;stroke:#3d8bd4;stroke-width:1.5}
.lethe summary{cursor:pointer;display:list-item;margin-top:.2em}
.lethe details details{margin-left:1em}
""".replace("\n", "")


def html(panel: Panel) -> str:
    """The last two classes keep MathJax from reading a pair of dollar signs as a formula."""
    body = f"<b>{escape(panel.title)}</b>{''.join(map(_block, panel.blocks))}"
    return f'<style>{_STYLE}</style><div class="lethe tex2jax_ignore mathjax_ignore">{body}</div>'


def _block(block: Table | Facts | Passage | Trends | Panel) -> str:
    match block:
        case Panel(title, blocks, folded):
            inside = f"<summary>{escape(title)}</summary>{''.join(map(_block, blocks))}"
            return f"<details{'' if folded else ' open'}>{inside}</details>"
        case Facts(pairs):
            facts = "".join(f"<span><i>{escape(name)}</i> {escape(value)}</span>" for name, value in pairs)
            return f'<div class="facts">{facts}</div>'
        case Passage(text, note):
            return f'<div class="passage">{escape(text)}</div>{_note(note)}'
        case Trends(trends):
            return f'<div class="trends">{"".join(map(_trend, trends))}</div>'
        case Table(columns, rows, note):
            heads = [Cell(name, any(row[at].is_number for row in rows)) for at, name in enumerate(columns)]
            body = "".join(_row(row, "td") for row in rows)
            table = f"<table><thead>{_row(heads, 'th')}</thead><tbody>{body}</tbody></table>"
            return f'<div class="scroll">{table}</div>{_note(note)}'


def _row(cells: list[Cell], tag: str) -> str:
    def sort(cell: Cell) -> str:
        return ' class="number"' if cell.is_number else ' class="words"' * (len(cell.text) > WRAPPED_WIDTH)

    return f"<tr>{''.join(f'<{tag}{sort(cell)}>{escape(cell.text)}</{tag}>' for cell in cells)}</tr>"


def _trend(trend: Trend) -> str:
    points = " ".join(f"{120 * x:.0f},{22 * (1 - y):.0f}" for x, y in trend.points)
    line = f'<svg viewBox="0 0 120 22" aria-hidden="true"><polyline points="{points}"/></svg>'
    return f"<div>{escape(trend.name)}{line}{_note(trend.span)}</div>"


def _note(note: str) -> str:
    return f"<small>{escape(note)}</small>" if note else ""
