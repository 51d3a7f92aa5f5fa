"""Describes personal data, for `check`, `verify`, the browser code and the server code alike.

A pattern ignores case, and reads `\\w`, `\\d` and `\\b` as ASCII, as JavaScript does. Pasted code may hold no
less-than sign, so none looks behind. A pair is a percent-decoded `name=value`, in which `+` may be a space.
tests/agreement/ runs one table of cases against every user of these patterns.
"""


def _any(*choices: str) -> str:
    return f"({'|'.join(choices)})"


def _words(words: str) -> str:
    return _any(*words.split())


BEYOND_ASCII = r"\x80-\uffff"
"""The letters beyond ASCII, for a character class. A dialect that lacks these escapes replaces it."""

# Contact details. In an address they withhold hits, so a look-alike costs a conversion.

_MAIL_LETTER = rf"[\w{BEYOND_ASCII}-]"
_NO_DOMAIN = r"(\d+x\d*|v\d+)\.|\w*_"  # logo@2x.heic, hero@v2.final, reel@9x16_b.final
_FILE_ENDING = _words(r"png jpe?g gif svg web[pm] avif? heic ico m[ok4]v mp\d psd pdf js css")
_TOP_LEVEL = rf"(?!{_FILE_ENDING}\b)[a-z{BEYOND_ASCII}]{{2}}"
_EMAIL = rf"{_MAIL_LETTER}@(?!{_NO_DOMAIN})({_MAIL_LETTER}+\.)+{_TOP_LEVEL}"
UNMISTAKABLE_EMAIL = rf"[\w.%+-]@(?!{_NO_DOMAIN})([^\W_][\w-]*\.)+(?!{_FILE_ENDING}\b)[^\W\d_]{{2,24}}\b"
"""The address for which `check` refuses a plan. Here `\\w` is a letter of any alphabet."""

# Not immobilie, handyman, hotel or smartphone_id.
_PHONE_NAME = _words(
    r"phone telefo mobil(?!i) handy(?!m) whatsapp rufn (\b|_)(tel|ph|cell|msisdn)(?![a-mo-z])"
)
_PHONE_PAIR = rf"{_PHONE_NAME}((?!id=)[^=]){{0,30}}=(\W*\d){{6}}|(^|=)\+\d(\W*\d){{8}}"

# What else is left out of an address. That costs no hit, so these are generous. They are also terse, since
# every site loads them.

_THING = _words(
    "ad(set)? group campaign source product item content form event type page plan promo coupon country"
)
# Any name that ends in one of these, unless it is a thing's: oobCode and resetKey, but not coupon_code.
_NAME_OR_CODE = rf"(^|[?&#;=])(?!(\w{{0,20}}_)?{_THING}.?(name|code)=)[^?&#;=]{{0,40}}(name|code|key)"
_SECRET_STEMS = "token secret passw signature sess.?i[od]"
_PERSON_STEMS = "birth geburts street strasse add?ress anschrift passport social.?sec konto card.?n caller"
_SHORT_WORDS = _words("otp jwt pwd? pass si[dg] auth login ssn iban card dob plz z?ip [fl]n first last")
_PRIVATE_WORD = _any(_NAME_OR_CODE, rf"(\b|_){_SHORT_WORDS}") + "(?![a-z])"
_PRIVATE_NAME = _any(_PRIVATE_WORD, *_SECRET_STEMS.split(), *_PERSON_STEMS.split()) + "[^=]{0,30}"
_PRIVATE_NUMBER = "|".join(
    (
        r"\B\+\d(\W{0,2}\d){7}",
        r"\d\d[ +]\w{4}([ +]\d{4}){2}",  # An IBAN or a card number, in groups.
        r"[^\w-]"
        + _any(
            r"(1-)?\d{3}\W\W?\d\d\d?\W\d{4}",  # An American phone or social security number.
            r"0\d{2,4}\W{1,3}\d(\W?\d){5,11}",  # 0171 2345678, 0049 30 123456
            r"0\d(\W\d\d){4}",  # 06 12 34 56 78
            r"0(1[5-7]|[67]|0[1-9]\d\d)\d{8,9}",  # A mobile number in one piece.
            r"\d{4}(-\d{4}){3}",
            r"de\d{20}",
        )
        + r"\b",
    )
)

# Numbers in a text. `check` refuses a plan for these four, so they must not grow.

_START, _END = r"(^|[^\w-])", r"(?![\w-])"
UNMISTAKABLE_NUMBERS = {
    "a phone number": "|".join(
        (
            r"(^|[^\w+])\+\d([ ()./-]{0,2}\d){7,14}(?!\d)",
            rf"{_START}(\(\d{{3}}\) ?|(1-)?\d{{3}}[ .-])\d{{3}}[ .-]\d{{4}}{_END}",
            rf"{_START}\(?0[1-9]\d{{1,3}}\)? ?[ /] ?\d( ?\d){{5,8}}{_END}",
            rf"(^|[^\w.-])(01[5-7]\d-?\d{{7,8}}|07\d{{9}}){_END}",  # German and British mobiles.
        )
    ),
    "a social security number": rf"{_START}\d{{3}}-\d\d-\d{{4}}{_END}",
    "a card number": rf"{_START}[3-6]\d{{3}}(( \d{{4}}){{3}}|(-\d{{4}}){{3}}){_END}",
    "a bank account": r"\b[A-Z]{2}\d\d [A-Z\d]{4}( \d{4}){2,6}\b|\bDE\d{20}\b",
}

# A gap is any mark but those of times and prices, so that a typeset dash or space counts too.
_GAP, _SPACE = r"[^\w,:=]", r"[^\w,:=./-]"
_PHONE_WORD = r"(tel|fon|phone)\W?"
_GROUPED = _any(
    rf"0[1-9]\d{{1,4}}{_GAP}{{1,3}}\d({_GAP}{{0,3}}\d){{4,8}}",  # 030/123 45-67, (020) 7946 0958
    rf"0[1-9](({_SPACE}\d\d){{4}}|(\.\d\d){{4}}|(-\d\d){{4}}|{_GAP}\d{{8}}|( \d{{4}}){{2}})",  # Not a date.
    rf"00 ?[1-9]\d{{0,2}}{_GAP}{{1,2}}\d({_GAP}{{0,3}}\d){{6,11}}",
    rf"(1-)?\d{{3}}{_GAP}{{1,3}}\d{{3}}{_GAP}{{1,3}}\d{{4}}",
    rf"[2-9]\d\d{_GAP}{{1,2}}[2-9]\d{{6}}",
)
GROUPED_PHONE = rf"(^|[^\w-]|{_PHONE_WORD}){_GROUPED}(?!-?\w)|\+\d({_GAP}{{0,3}}\d){{7}}"

# Digits in one piece may as well be an id. They pass if the parameter's name, or the word before, says so.
_UNGROUPED = _words(
    r"0[1-9]\d{7,10} 00[1-9]\d{9,12} 1?[2-9]\d\d[2-9]\d{6} 491[5-7]\d{8,9} 447\d{9} 33[67]\d{8}"
)
_NUMBERED = _words("order invoice sku item product bestellung auftrag rechnung")
_ID_NAME = rf"\w*(ids?|ean|gtin|isbn|upc|code|ref|{_NUMBERED}s?_?(number|nummer|no|nr)?)="
_ID_START = rf"{_NUMBERED}\W{{1,3}}\d"
_UNGROUPED_PHONE = (
    rf"^(?!{_ID_NAME})({_ID_START}|(?!{_ID_START})[\w\W])*([^\w#.-]|{_PHONE_WORD}){_UNGROUPED}(?!-?\w)"
)

# An address or JSON inside a text. The start steps over the parameter's own name.
_PRIVATE_FIELD = rf'^\w*(?==)[\w\W]*{_PRIVATE_NAME}(=.|" ?:)|{_PHONE_NAME}\w{{0,9}}" ?:(\W*\d){{6}}'

PRIVATE_TEXT = (
    _EMAIL,
    _PHONE_PAIR,
    *UNMISTAKABLE_NUMBERS.values(),
    GROUPED_PHONE,
    _UNGROUPED_PHONE,
    _PRIVATE_FIELD,
)
"""The patterns that hold back a run-time text. Each is searched for in the pair `name=text`."""

PATTERNS = {
    "EMAIL": _EMAIL,
    "PHONE_PAIR": _PHONE_PAIR,
    "PRIVATE_NUMBER": _PRIVATE_NUMBER,
    # The second half is for a mistyped email address.
    "PRIVATE_PAIR": f"{_PRIVATE_NAME}=.|mail=[^=]*@",
    # These describe the ad, and Meta needs them as they are. Not so a second query that was glued to one.
    "CAMPAIGN_PAIR": r"^(utm_|fbclid=)(?![^?]*\?\w+=)",
    "PRIVATE_TEXT": "|".join(PRIVATE_TEXT),
}
"""The patterns, by the names under which the browser code uses them."""

# Whole names, in lower case and without separators, for which `check` and `verify` report an error.

_WHOSE = _words(
    "user customer client lead contact visitor member patient applicant parent child student billing "
    "shipping your hashed work home business caller kunden?"
)
_FORM = _words(r"address adresse number nummer num no nr hash hashed sha256 \d")
_DETAIL = _words(
    "email mail phone telephone tel telefon mobilephone cellphone handy em ph fn ln "
    "(first|last|full|given|family|middle|sur|user|f|l|vor|nach|familien)name dob dateofbirth birthdate "
    "birthday geburtsdatum geburtstag ssn socialsecurity passport iban password passwort ip streetaddress "
    "anschrift gender geschlecht"
)
PERSONAL_NAME = _any(
    f"{_WHOSE}?{_DETAIL}{_FORM}?",
    _WHOSE + _words("name address adresse"),
    _words("mobile mobil cell card creditcard ruf konto whatsapp") + _FORM,
)
PERSONAL_NAME_IF_TYPED_IN = _any(
    f"{_WHOSE}?" + _words("name address adresse street strasse mobile zip zipcode postcode postalcode plz"),
    rf"{_WHOSE}?address(line)?\d|caller(id|number)|birthyear|geburtsjahr",
    _words("email phone tel telefon") + _words("home work business private? mobile? cell from"),
    # Only Python reads this one, so it may look behind.
    f".{{1,50}}(email|(?<!i)(?<!smart)(?<!head)phone|firstname|lastname){_FORM}?",
)
PRIVATE_NAME_IN_ADDRESS = ".{0,50}" + _words("token secret password apikey jwt fullname")
"""Further names that `verify` reports. `check` does not, since released plans may use them."""

# The same in Spanish, French, Italian, Portuguese, Dutch, Polish, the Nordic languages, Turkish, Czech,
# Romanian and Hungarian, in that order and without accents, and German names that released plans may use.
# `check` warns of these. The browser and server code do not embed them.

_WHOSE_TRANSLATED = _any(
    _WHOSE,
    _words("form field input hidden campo champ"),
    _words("cliente usuario contacto paciente alumno comprador titular facturacion envio trabajo tu su mi"),
    _words("utilisateur visiteur eleve acheteur facturation livraison perso pro votre ton"),
    _words("utente contatto paziente fatturazione spedizione tuo tua"),
    _words("contato utilizador aluno responsavel seu"),
    _words("klant gebruikers? contactpersoon factuur uw je"),
    _words("klienta? uzytkownika? pacjenta? kontakt(owy)? twoje?"),
    _words("kund[es]? bruger bruker anvandare? din ditt? asiakas asiakkaan"),
)
_OF = _words("de del dela della di du da do van") + "?"
_NUMBER_OF = _words("numero numer nummer num nro nr no n adresse adres direccion indirizzo endereco") + _OF
_FORM_TRANSLATED = _any(_FORM, _words("numero numer adres adress osoite fijo fixe fisso principal"))
_DETAIL_TRANSLATED = _words(
    "e?mail tel phone "
    "telefono(movil|celular)? telf tlf tfno correo(electronico|e)? (primer|segundo)?apellidos?[pm]aterno "
    "(primer|segundo|nombres?y?)?apellidos? nombrecompleto nombredepila fecha(de)?nacimiento dni nie curp "
    "cedula pasaporte contrasena "
    "telephone(portable|mobile)? telportable courriel (nom(et)?)?prenoms?(nom)? nom(de)?famille nomcomplet "
    "date(de)?naissance motdepasse passeport securitesociale "
    "cellulare postaelettronica (nomee?)?cognome nomecompleto data(di)?nascita codicefiscale passaporto "
    "telefone(celular)? telemovel correio(eletronico)? sobrenome primeironome data(de)?nascimento cpf senha "
    "passaporte "
    "telefoon voornaam achternaam familienaam volledigenaam geboortedatum bsn wachtwoord "
    "telefonu? imie((i)?nazwisko)? nazwisko dataurodzenia pesel haslo "
    "epost (for|efter|etter)(namn|navn) fuldenavn fulltnavn (person|fodsels|cpr)(nummer|nr) cpr fodselsdato "
    "fodelsedatum losenord passord adgangskode "
    "puhelin sahkoposti (etu|suku)nimi syntymaaika henkilotunnus salasana netfang simanumer kennitala "
    "eposta(adresi)? (adi?)?soyadi? soyisim ceptelefonu? telefonnumarasi dogumtarihi tckimlik sifre "
    "(jmenoa?)?prijmeni telefonnicislo datumnarozeni rodnecislo heslo "
    "(nume)?prenume datanasterii cnp "
    "telefonszam emailcim (vezetek|kereszt|teljes)nev szuletesidatum jelszo "
    "mobiltelefon festnetz"
)
_DETAIL_IF_TYPED_IN = _words(
    "nombres? movil celular direccion domicilio calle codigopostal nif rut "
    "nom portable adresse(postale)? rue codepostal "
    "nome indirizzo "
    "endereco morada rua cep apelido "
    "naam mobiel gsm adres straat(naam)? "
    "komorka ulica kodpocztowy "
    "namn navn mobil adress gatuadress postnummer "
    "nimi osoite postinumero nafn "
    "isim jmeno adresa nume nev lakcim whatsapp"
)


def _with_owner(detail: str) -> str:
    return f"{_WHOSE_TRANSLATED}?({_NUMBER_OF})?{detail}{_FORM_TRANSLATED}?({_OF}{_WHOSE_TRANSLATED})?"


TRANSLATED_NAME = _with_owner(_DETAIL_TRANSLATED)
TRANSLATED_NAME_IF_TYPED_IN = _with_owner(_DETAIL_IF_TYPED_IN)
