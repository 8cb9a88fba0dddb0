# How English is checked and put together. A translation replaces this file and the other files' words.
language:
  # Words that assert something about the facts, so each must stand behind a condition.
  claims:
    [most, mostly, majority, beat, beats, outperform, outperforms, pays, pay off, rose, risen, fell, fallen, grew, grown,
     shrank, shrunk, increased, decreased, improved, worsened, significant, significantly, minority, rising, falling,
     growing, jumped, soared, surged, plunged, climbed, outperformed, beaten, paid off, almost all]
  number_words:
    [two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen,
     seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, hundred, hundreds,
     thousand, thousands, million, millions, billion, billions, dozen, dozens, twice, thrice, double, doubles, doubled,
     triple, triples, tripled, twofold, threefold, tenfold, half, halves, halved, a third, one third, thirds, a quarter,
     one quarter, a fifth, one fifth, fifths, a tenth, one tenth, tenths, one percent, one per cent, a sixth, a seventh,
     an eighth, a ninth, quarter of, third of, doubling, tripling, halving, quadruple, quadrupled, fourfold, fivefold]
  # Phrases that hold a number or a claim word and assert nothing.
  names: [at most, most likely, most recent, EU directive 2023/970, directive 2023/970, UTF-8, SHA-256]

  # Column names become words: split, expanded, then rewritten.
  abbreviations:
    {acct: account, addr: address, amt: amount, avg: average, bal: balance, cat: category, cnt: count, cr: credit,
     ct: count, cust: customer, dept: department, dist: distance, dt: date, edu: education, freq: frequency, hrs: hours,
     idx: index, ins: insurance, intl: international, lvl: level, max: maximum, mins: minutes, mth: month, mths: months, nbr: number,
     nr: number, num: number, pmt: payment, prev: previous, qty: quantity, tot: total, txn: transaction,
     txns: transactions, wks: weeks, yr: year, yrs: years, '#': number}
  acronyms: [AI, API, APR, ARPU, ARR, ATM, B2B, B2C, CLTV, CLV, CRM, CSAT, DTI, EBITDA, EU, EUR, FICO, FTE, GB, GBP, HR, ID,
             LTV, MB, MRR, NPS, PhD, SKU, SLA, SMS, TV, UK, USD, VAT, VIP]
  # In capitals these are still words. Anything else that is short, or is the whole name, is taken for a code.
  plain_words:
    [a, account, active, age, amount, app, at, balance, bill, by, calls, channel, city, class, contract, cost, count, country,
     credit, customer, data, date, day, days, debt, default, department, education, employment, end, experience, fee, for, gender,
     grade, has, hours, in, income, interest, is, job, last, late, level, limit, loan, marital, marriage, member, method,
     month, monthly, months, number, of, on, order, orders, pay, payment, payments, per, plan, price, product, products,
     purpose, rate, ratio, reason, region, salary, score, segment, service, sex, since, state, status, support, tenure,
     term, tickets, to, total, type, usage, value, wage, year, years]
  rewrites:
    '^(?:number|n) (?!of\b)(?=.*s\b)': 'number of '
    '^(?:no|count) of ': 'number of '
    '^(?:total )?(.*[^aeiou])y count$': 'number of \1ies'
    '^(?:total )?(.*(?:ss|x|ch|sh)) count$': 'number of \1es'
    '^(?:total )?(.*[^s])s? count$': 'number of \1s'
    '^(number of .*ss)$': '\1es'
    '^(years|months|days|hours) (?!(?:of|as|at|in|on|with|since|to|until|per|past|late|overdue|from|left|spent|held|remaining|open|absent|(?:in)?active|\w+ed|\d+)\b)': '\1 of '
    '^(day|month|year) since\b': '\1s since'
    '(?:(?<=s )|(?<=last )|(?<=past ))(\d+) ?d$': '\1 days'
    '(?:(?<=s )|(?<=last )|(?<=past ))(\d+) ?(?:m|mo)$': '\1 months'
    ' (?:in )?(?:the )?(?:last|past) (\d+ (?:days|weeks|months|years))$': ' in the last \1'
    '(?<=s) (\d+ (?:days|weeks|months|years))$': ' in \1'
    ' (?:flag|indicator|ind|yn)$': ''
    '\bdebt to income\b': debt-to-income
    '^(?:customer|client|member) since$': start date
    '^(?:\w+ )?(?:date of birth|birth ?date|birthday|dob)$': age
    '^marital$': marital status
    '^complain$': complaint
    '^over time$': overtime
    '\bopt (in|out)$': 'opt-\1'
    '\bsign up\b': sign-up
  units:
    {months: months, years: years, days: days, weeks: weeks, gb: GB, mb: MB, km: km, kg: kg, pct: '%', percent: '%', '%': '%',
     usd: USD, eur: EUR, gbp: GBP}
  singulars:
    '^(year|month|week|day|hour|minute)s\b': '\1'
    'ies(?=$| (?:in|that|per|held|made|sent|\w+ed)\b)': y
    '(ss|x|ch|sh)es(?=$| (?:in|that|per|held|made|sent|\w+ed)\b)': '\1'
    '(?<![su])s(?=$| (?:in|that|per|held|made|sent|\w+ed)\b)': ''

  # The first pattern that fits "kind: words" picks the entry of words.rules that words a condition. A group called
  # `name` is the column in a sentence, `thing` is what a condition speaks of, and `unit` is one of the units above.
  styles:
    ago: 'days:\ (?:date\ (?:of\ )?)?(?P<thing>.+?)(?:\ (?:date|at|on|time))?'
    age: '(?:integer|number):\ (?:(?:customer|client|employee|applicant)\ )?(?P<name>age)(?:\ (?:in\ )?years)?'
    year: 'integer:\ (?:.*\ )?year'
    span: '(?:integer|number):\ (?:number\ of\ )?(?P<thing>(?:years|months|weeks|days|hours|minutes)\b.*)'
    count/named: '(?:integer|number):\ number\ of\ (?P<thing>.+)'
    count/recent: 'integer:\ .*[^siu]s\ in\ (?:the\ last\ )?\d+\ \w+'
    count/described: 'integer:\ (?!(?:charges|sales|earnings|savings|fees|costs|expenses)\b)\w+[^siu\W]s\ (?:that|per|held|made|sent|\w+ed)\b.*'
    measure/recent: '(?:integer|number):\ .*\ in\ (?:the\ last\ )?\d+\ \w+'
    measure/unit: '(?:integer|number):\ (?P<name>.+?)\ (?:in\ )?\(?(?P<unit>UNIT)\)?'
    count: 'integer:\ (?!.*\b(?:charges|sales|earnings|savings|fees|costs|expenses)$).*[^siu]s'
    measure: '(?:integer|number):\ .*'
    role: 'flag:\ (?:is\ (?:an?\ )?)?(?P<thing>(?:.*\ )?(?:member|citizen|customer|client|resident|owner|student|employee|manager|subscriber|user|veteran|worker|homeowner|VIP))'
    done: 'flag:\ (?:has\ )?(?P<thing>(?<=has\ )\w{4,}ed|(?:\w{3,}ed|paid)\ (?:in|out|up|late|early|before)|(?:used|received|contacted|called|opened|clicked|missed|made|bought|attended|completed)\ .+)'
    state: 'flag:\ (?:(?:is|was)\ (?P<thing>.+)|active|inactive|remote|\w{4,}ed)'
    item: 'flag:\ (?:(?:has|uses|owns?)\ (?:an?\ )?)?(?P<name>(?:.*\ )?(?:account|app|car|card|complaint|contract|discount|guarantor|loan|mortgage|partner|plan|subscription))'
    flag: 'flag:\ (?:(?:has|uses|owns?)\ (?:an?\ )?)?(?P<name>.+)'
    sex: 'category:\ (?:sex|gender|marital\ status)'
    place: 'category:\ (?:geography|country|city|town|state|province|county|location)'
    area: 'category:\ (?:(?:sales|customer|client|market|business)\ )?(?:region|department|division|district|branch|segment|team|zone|area|sector|industry|market)'
    sort: 'category:\ (?P<thing>(?:.*\ )?(?:contract|plan|service|tier|membership|subscription|package|tariff|education|account|card))(?:\ type)?'
  # Levels that read badly before the column's name, and the style to use for them.
  levels:
    itself: 'no\s.+'
    coded: '\d+'
    named: '[a-z]{0,2}[-\d.]+|\d+\..*|.|unknown|none|others?|\(other\)|yes|no'
  # Where a style stands after a noun, in this order: before the "with" phrase, or after it.
  leading: [age, place, area]
  trailing: [role, state, done, sex, named, coded]
  # What a row is called in the neutral cases, when the id column's name holds one of these.
  subjects: {customer: customers, client: clients, member: members, subscriber: subscribers, user: users, loan: loans,
             patient: patients, student: students, account: accounts, order: orders, product: products, store: stores}
  # Applied to every finished sentence, but not to the user's own text within it.
  mending:
    ' (?=[.,;:)](?:\s|$|[*.,;:)]))|(?<=\() ': ''
    '(?<!\S)([Aa]) (?=[aeio]\w{3})(?!one|once|eu)': '\1n '

words:
  numbers: {0: "no", 1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten}
  fractions: {2: half, 3: third, 4: quarter, 5: fifth, 10: tenth}
  formats:
    comma: ", "
    and: " and "
    or: " or "
    range: "{{ low }} to {{ high }}"
    odds: "{{ part }} in {{ whole }}"
    trace: |
      {% if part == 'low' %}The low end of the range for: {% elif part == 'high' %}The high end of the range for:
      {% elif part == 'rows' %}The rows behind: {% endif %}{{ what }}.
      {% if low %}{{ method.confidence }} range: {{ low }} to {{ high }}.{% endif %}
      {% if rows %}Rows behind it: {{ rows }}.{% endif %}
      {% if basis == 'assumed' %}Assumed.{% elif basis == 'estimated' %}Estimated.{% else %}Measured.{% endif %}
  notes:
    timing: "Time: {{ length }}, ending at {{ end }}."
    numbers: "Where the numbers come from:"
  rules:
    rare: other
    article: "{{ 'an' if first in 'aeioAEIO8' else 'a' }}"
    column: |
      {% if style == 'ago' %}time since {{ thing }}
      {% elif style == 'role' %}being {{ article }} {{ thing }}
      {% elif style == 'state' %}being {{ thing }}
      {% elif style == 'done' %}having {{ thing }}
      {% elif unit and unit not in ('months', 'years', 'days', 'weeks') %}{{ name }} ({{ unit }})
      {% else %}{{ name }}{% endif %}
    per: |
      {% if style in ('count', 'span') %}{{ thing }}{% elif style == 'ago' %}day since {{ thing }}
      {% elif style == 'age' %}year of age{% elif style == 'year' %}{{ name }}
      {% elif unit == '%' %}point of {{ name }}{% elif unit %}{{ unit }} of {{ name }}
      {% else %}unit of {{ name }}{% endif %}
    who: |
      {{ before }} {% if among %}with {{ among }}{% endif %} {{ after }}
    blank: |
      {% if negated %}{{ name }} on record{% else %}no {{ name }} on record{% endif %}
    measure: |
      {% set suffix = '%' if unit == '%' else ' ' ~ unit %}
      {{ thing }}
      {% if test == 'at_least' %}of {{ low }}{{ suffix }} or more{% elif test == 'under' %}under {{ high }}{{ suffix }}
      {% elif test == 'between' %}of {{ low }} to {{ high }}{{ suffix }}
      {% elif test == 'band' %}of {{ low }} to under {{ high }}{{ suffix }}{% else %}of {{ low }}{{ suffix }}{% endif %}
    count: |
      {% if nothing or (test == 'under' and one) %}no {{ things }}
      {% elif test == 'at_least' %}{{ low }} or more {{ thing }}{% elif test == 'under' %}fewer than {{ high }} {{ thing }}
      {% elif test == 'between' %}{{ low }} to {{ high }} {{ thing }}
      {% elif test == 'band' %}{{ low }} to under {{ high }} {{ thing }}{% else %}{{ low }} {{ thing }}{% endif %}
    span: |
      {% if test == 'at_least' %}{{ low }} or more{% elif test == 'under' %}under {{ high }}
      {% elif test == 'between' %}{{ low }} to {{ high }}{% elif test == 'band' %}{{ low }} to under {{ high }}
      {% else %}{{ low }}{% endif %} {{ thing }}
    age: |
      aged {% if test == 'at_least' %}{{ low }} or over{% elif test == 'under' %}under {{ high }}
      {% elif test == 'between' %}{{ low }} to {{ high }}{% elif test == 'band' %}{{ low }} to under {{ high }}
      {% else %}{{ low }}{% endif %}
    year: |
      {{ thing }} {% if test == 'at_least' %}{{ low }} or later{% elif test == 'under' %}before {{ high }}
      {% elif test == 'exactly' %}{{ low }}{% else %}{{ low }} to {{ high }}{% endif %}
    ago: |
      {{ thing }} {% if test == 'at_least' %}{{ low }} or more{% elif test == 'under' %}under {{ high }}
      {% elif test == 'exactly' %}{{ low }}{% else %}{{ low }} to {{ high }}{% endif %}
      {{ 'day' if one and test != 'at_least' else 'days' }} ago
    ahead: |
      {{ thing }} {% if test == 'at_least' %}past or at most {{ low }}{% elif test == 'under' %}over {{ high }}
      {% elif test == 'exactly' %}{{ low }}{% elif test == 'across' %}from {{ high }} days ago to {{ low }}
      {% else %}{{ high }} to {{ low }}{% endif %} {{ 'day' if one and test not in ('between', 'across') else 'days' }} ahead
    item: |
      {% if negated %}no{% elif who %}{{ article }}{% endif %} {{ thing }}
    done: |
      {% if who %}who have{% else %}has{% endif %} {% if negated %}not{% endif %} {{ thing }}
    flag: |
      {% if negated %}no{% endif %} {{ thing }}
    role: |
      {% if who %}who are {% if negated %}not{% endif %} {{ thing }}s
      {% elif negated %}not {{ article }} {{ thing }}{% else %}{{ thing }}{% endif %}
    state: |
      {% if who %}who are{% endif %} {% if negated %}not{% endif %} {{ thing }}
    sex: |
      {% if who %}who are{% endif %} {% if negated %}not{% endif %} {{ levels }}
    place: |
      {% if negated %}outside{% else %}in{% endif %} {{ levels }}
    area: |
      {% if negated %}outside the{% elif who %}in the{% endif %} {{ levels }} {{ thing }}
    sort: |
      {% set one_of = who and thing != 'education' and 'service' not in thing %}
      {% if negated %}{% if one_of %}{{ article }}{% endif %} {{ thing }} other than {{ levels }}
      {% else %}{% if one_of %}{{ level_article }}{% endif %} {{ levels }} {{ thing }}{% endif %}
    itself: "{{ levels }}"
    coded: |
      {% if who %}whose {{ name }} code is {% if negated %}not{% endif %} {{ levels }}
      {% else %}{{ name }} code {% if negated %}other than{% endif %} {{ levels }}{% endif %}
    named: |
      {% if who %}whose {{ name }} is {% if negated %}not{% endif %} {{ levels }}
      {% elif negated %}{{ name }} other than {{ levels }}{% else %}{{ name }}: {{ levels }}{% endif %}
