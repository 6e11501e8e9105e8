# What players are shown. A line that ends in a colon brings in a quotation.

in exile: in exile
arrived: "A newcomer is in town: {name} the {role}."
gone: "{Name} is no longer to be seen."
seen: "As {names} {n:tells|tell} it:"

# The headings of the terminal's pages
heading: "{name}, day {tick}"
people: Who is about
news: News
absent: Gone
since: "since day {tick}"
shunning: shunned
