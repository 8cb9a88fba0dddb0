"""The words by which values and headers are recognised, in the main European languages.

All are in lower case and without accents. A phrase is written without its spaces, except in the spellings of missing.
"""


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


MISSING = _set(r"""
    n/a n.a. n.a n/d n.d. s/d s/i k.a. n.v.t. nan nat null (null) <null> <na> \n - -- --- – — . .. ? ?? (blank) (empty)
    missing undefined #n/a #na #n/d #nv #div/0! #value! #ref! #name? #num! #null! #wert! #valeur! #¡valor! #¡div/0!
""") | {"", "not available", "no data", "sin dato", "sin datos", "keine angabe", "non renseigné", "sem dados"}
MISSING_NUMBER = MISSING | _set("""
    na nd none nil unknown unk tbd pending inf -inf +inf infinity -infinity desconocido unbekannt inconnu sconosciuto
    desconhecido onbekend 0000-00-00
""")
"""Among numbers, dates and outcomes these are blanks too. Among categories, "None" and "Unknown" are answers."""

YES_WORDS = _set("""
    1 y yes t true si s sim oui o ja j tak kylla igen da ano verdadero verdadeiro vrai wahr vero waar prawda sant ναι да
""")
NO_WORDS = _set("""
    0 n no f false nao non nein nee nej nei nie ei nem nu ne falso faux falsch onwaar fałsz falskt οχι όχι нет
""")
NEGATIONS = _set("no not non never nao nicht kein keine niet geen nie pas sin sans senza sem ej inte ikke didn")

EVENT_WORDS = _set("""
    churn churned churner churners left leave leaver leaving exit exited lost cancel cancelled canceled cancellation
    attrition attrited terminated resigned quit lapsed inactive unsubscribed dropout default defaulted defaulter
    defaults bad delinquent chargedoff chargeoff writtenoff writeoff unpaid arrears fraud fraudulent failed late overdue
    baja fuga fugado abandono abandona cancelado inactivo perdido moroso mora impago impagado incumplimiento malo
    resilie resiliation parti perdu inactif desabonne defaut defaillant impaye mauvais gekundigt gekuendigt kundigung
    abgewandert abwanderung inaktiv ausfall ausgefallen verloren schlecht abbandono abbandonato disdetta disdetto
    cessato perso inattivo insolvente insoluto cattivo cancelou saiu evasao inativo inadimplente inadimplencia mau
    former deactivated beendet storniert resiliee cancelada inactiva morosa cessata inattiva inativa encerrado beeindigd
    opzegging opgezegd vertrokken verloop inactief wanbetaler wanbetaling slecht odszedł rezygnacja nieaktywny uppsagd
    opsagt
""")
NON_EVENT_WORDS = _set("""
    active retained retain retention stayed stay stays stayer staying remained renewed renewal existing current kept
    loyal repaid paid good performing employed survived legitimate stillcustomer
    activo activa retenido permanece vigente renovado pagado bueno aldia
    actif reste fidele renouvele rembourse paye bon sain
    aktiv geblieben bestandskunde getilgt bezahlt zuruckgezahlt gut
    attivo rimasto rinnovato rimborsato pagato buono ativo retido ficou permaneceu adimplente bom
    actief gebleven behouden afgelost betaald goed aktywny został spłacony
    renew alive ontime iscustomer creditworthy creditability zurueckgezahlt verlangert verlaengert laufend nochkunde
    renouvellement toujoursclient remboursee renovo renovacion renovada pagada sigue attiva rinnovo pagata
    ativa renovou renovacao quitado pago terugbetaald verlengd lopend
""")
GOOD_NEWS_WORDS = _set("paid good current existing employed iscustomer pago")
"""As a header, these can also name a rare success, such as a trial that turns into a paid plan."""
AFTERMATH_WORDS = _set("""
    cancel cancelled canceled cancellation churn churned termination terminated exit leaving attrition closed closure
    chargeoff writeoff recovery recoveries recovered baja cancelacion resiliation kundigung kundigungsdatum
    kundigungsgrund austritt austrittsdatum disdetta cessazione cancelamento opzegging opzegdatum opzegreden
""")
"""What a column is called that is filled in once the event has happened."""
TARGET_WORDS = _set("target label outcome class y response status result objetivo ziel cible")
PAY_WORDS = _set("""
    salary salaries wage wages pay compensation earnings remuneration salario sueldo salaire gehalt lohn stipendio
    retribuzione salaris loon wynagrodzenie lon
""")
MONEY_WORDS = PAY_WORDS | _set("""
    income bill price prices cost costs charge charges revenue sales spend spending amount amt balance fee fees premium
    rent profit payment bonus value fare arpu mrr ltv cltv usd eur gbp ingreso ingresos renta precio monto importe saldo
    factura revenu prix montant solde einkommen preis betrag umsatz kosten miete reddito prezzo importo renda preco
    valor inkomen prijs bedrag
""")
NOT_MONEY_WORDS = _set("log ln count number num share ratio pct percent percentage score index days units quantity")
COUNT_WORDS = _set("""
    age tenure years yrs months experience seniority count num number tickets visits calls orders children dependents
    minutes hours bytes limit edad antiguedad anos meses experiencia anciennete annees mois alter jahre monate anzahl
    anni mesi idade leeftijd jaren maanden ervaring anzianita antiguidade betriebszugehorigkeit berufserfahrung laufzeit
""")
YEARS_WORDS = _set("years yrs anos annees jahre anni jaren")
CAREER_WORDS = _set("experience exp employed service tenure seniority experiencia erfahrung esperienza ervaring")
UNSIGNED_AMOUNT_WORDS = PAY_WORDS | _set("""
    income bill price charge charges fee rent score rating ingreso precio factura prix preis prezzo preco prijs
    facture fatura fattura factuur rechnung rechnungsbetrag
""")
SIGNED_WORDS = _set("""
    change diff difference delta growth net log z std scaled gap trend to until vs remaining left nps sentiment
""")
FILLER_WORDS = _set("""
    is has was had the of in on at to for per and de del la le der die flag label value total num number count next last
    month months monthly year years yearly annual day days customer client status amount avg mean
""")
"""Sharing one of these with the target means nothing."""

JOB_WORDS = _set("""
    grade step title role position job occupation cargo puesto grado poste metier echelon stelle entgeltgruppe
    tarifgruppe gehaltsgruppe lohngruppe qualifica mansione inquadramento funcao functie schaal salarisschaal
""")
RUNG_WORDS = _set("level rank band tier scale seniority nivel niveau stufe livello banda categoria")
"""A rung of a career, unless it is a bracket that was cut from pay itself."""

TOTAL_WORDS = _set("""
    total totals totales totale totaal totaux subtotal subtotale sum suma summe somme somma soma gesamt gesamtsumme
    gesamtergebnis zwischensumme insgesamt razem totalt average promedio moyenne mittelwert итого
""")
PLACE_WORDS = _set("region regione regiao regio country pais pays land market continent territory zone zona area geo")
CURRENCY_CODES = _set("usd eur gbp chf clp mxn brl ars cop pen cad aud jpy cny inr sek nok dkk pln czk huf kr zł kč")

MONTHS = (
    "january jan enero ene janvier janv januar janner gennaio gen janeiro januari",
    "february feb febrero fevrier fevr fev februar febbraio fevereiro februari",
    "march mar marzo mars marz mrz marco maart mrt",
    "april apr abril abr avril avr aprile",
    "may mayo mai maggio mag maio mei",
    "june jun junio juin juni giugno giu junho",
    "july jul julio juillet juil juli luglio lug julho",
    "august aug agosto ago aout augustus",
    "september sep sept septiembre septembre settembre set setembro",
    "october oct octubre octobre oktober okt ottobre ott outubro out",
    "november nov noviembre novembre novembro",
    "december dec diciembre dic decembre dezember dez dicembre dezembro",
)
BIRTH_WORDS = _set("""
    birth birthday birthdate born dob nacimiento naissance geburtsdatum geburtstag geburtsjahr nascita nascimento
    geboortedatum
""")
DATE_WORDS = BIRTH_WORDS | _set("""
    date dt timestamp datetime fecha datum datadi datade datada eintrittsdatum startdatum vertragsbeginn
""")
DATE_ENDINGS = _set(
    "joined hired created opened signup login seen since at on start started end hire beginn inicio debut"
)
FUTURE_WORDS = _set("""
    expiry expiration expires expire renewal renew due next maturity end ends until planned scheduled vencimiento fin
    proximo proxima echeance prochain ablauf vertragsende faellig fallig scadenza vencimento einddatum
""")
SNAPSHOT_WORDS = _set("asof snapshot export exported extract extracted reportdate stichtag corte")
LAST_WORDS = _set("""
    last latest recent ultimo ultima dernier derniere letzte letzter letztes zuletzt laatste ostatni ostatnia
""")
ACTIVITY_WORDS = _set("""
    activity active login logon seen visit order purchase payment paid transaction use used usage session call recharge
    topup invoice bill billed trip interaction actividad acceso compra pago visita pedido activite connexion achat
    commande paiement aktivitat kauf bestellung zahlung anmeldung attivita accesso acquisto ordine pagamento atividade
    acesso activiteit aankoop
""")

ID_WORDS = _set("id uuid guid identifier identificador identifiant key msisdn rut dni nif cpf ssn iban")
NUMBER_WORDS = _set("no nr num number numero nummer code codigo codice ref reference")
PERSON_WORDS = _set("""
    customer cust client user member subscriber account acct employee emp staff worker person personal applicant
    borrower loan application policy student patient cliente usuario empleado cuenta socio abonne employe kunde kunden
    mitarbeiter konto klant medewerker dipendente funcionario
""")
COUNTER_NAMES = _set("row rows rowid rownames rownumber rownum rowno index idx unnamed:0 # no nr n sno srno column1")
CODE_WORDS = _set("id code codigo codice zip zipcode postcode postal plz")
NAME_WORDS = _set("""
    name surname firstname lastname fullname forename nombre apellido apellidos nom prenom vorname nachname nome cognome
    sobrenome naam achternaam voornaam imie nazwisko
""")
CONTACT_WORDS = _set("""
    phone telephone tel mobile cell fax email mail address street telefono celular movil correo direccion adresse
    telefon telefonnummer handy strasse indirizzo telefone endereco telefoon adres
""")

TRAIT_WORDS = {
    "sex": _set("sex gender female male sexo genero sexe geschlecht sesso genere geslacht płec kon kjønn"),
    "marital_status": _set("""
        marital maritl maritalstatus marriage married civilstatus familystatus personalstatus estadocivil etatcivil
        situationfamiliale familienstand statocivile burgerlijkestaat
    """),
    "race": _set("race ethnicity ethnic raza etnia ethnie ethnizitat razza raca etniciteit"),
    "religion": _set("religion religious faith konfession religione religiao religie"),
    "age": BIRTH_WORDS | _set("age agegroup ageband seniorcitizen edad alter altersgruppe eta idade leeftijd wiek"),
    "nationality": _set("""
        nationality citizenship foreignworker foreigner nativecountry countryofbirth birthcountry countryoforigin
        nationalorigin nacionalidad nationalite nationalitat staatsangehorigkeit nazionalita cittadinanza nacionalidade
        nationaliteit
    """),
}
THING_WORDS = _set("""
    account loan credit line trade contract device handset equipment vehicle car house home building property company
    business firm policy file debt invoice product plan days months oldest
""")
"""Beside one of these, "age" is not a person's."""
SEX_VALUES = _set(
    "male female man woman men women hombre mujer masculino femenino feminino homme femme mannlich weiblich"
)
