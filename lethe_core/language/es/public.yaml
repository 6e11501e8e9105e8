in exile: en el destierro
arrived: "Hay una cara nueva: {name}, {role}."
gone: "Ya no se ve a {name} por aquí."
seen: "Según {n:cuenta|cuentan} {names}:"

heading: "{name}, día {tick}"
people: Quién anda por aquí
news: Noticias
absent: Ya no están
since: "desde el día {tick}"
shunning: le hacen el vacío
