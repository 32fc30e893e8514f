# The phrases that playkit itself prints, in German. `playkit translate de` wrote this file in English.
# What stands in {{ }} and {% %} is filled in by playkit. A phrase that you delete is printed in English.

board:
  moon: Mond
  sun: Sonne
  centre: Mitte
  start: Start, {{ players }} Spieler
  glue: Nächstes Blatt hier ankleben
  join: An der gestrichelten Linie schneiden. Diese Kante so auf das vorige Blatt legen, dass ganze Rauten entstehen.
  first: In Originalgröße drucken. Das nächste Blatt schließt rechts an.

effects:
  # The text of a card or trait that has none of its own.
  kind: {stance: Haltung, movement: Bewegung, attack: Angriff}
  attacks: {melee: Nahangriffe, ranged: Fernangriffe, grenade: Würfe}
  attack: {melee: Nahangriff, ranged: Fernangriff, grenade: Wurf}
  direction:
    aimed: in die gewählte Richtung.
    nearest_enemy: zum nächsten Gegner. Bei Gleichstand oder wenn ein Gegner auf deinem Feld steht, geh zur Mitte.
    away_from_enemy: weg vom nächsten Gegner. Bei Gleichstand oder wenn ein Gegner auf deinem Feld steht, geh zur Mitte.
    centre: zur Mitte.
  then: Dann {{ sentence | uncapitalize }}

  guard: >-
    {% if every_attack %}Angriffe{% else %}{{ against | named("effects.attacks") | listed }}{% endif %}
    schaden dir nicht.
    {% if strike_back and "melee" in against %}Ein Gegner, der dich im Nahkampf angreift, erleidet {{ strike_back | harm }}.{% endif %}
  dodge: >-
    {% if every_attack %}Angriffe{% else %}{{ against | named("effects.attacks") | listed }}{% endif %}
    verfehlen dich.
  reflect: >-
    {% if every_attack %}Angriffe{% else %}{{ against | named("effects.attacks") | listed }}{% endif %}
    gegen dich treffen stattdessen den Angreifer.
  redirect: Ein Gegner, der dein Feld betritt, kehrt um und geht den Rest des Weges zurück. Für Sprünge gilt das nicht.
  invisible: >-
    Für gegnerische Karten bist du unsichtbar.
    {% if hit_by %}Nur {{ hit_by | named("effects.attacks") | listed }} treffen dich.{% endif %}

  walk: Geh {{ cells | cells }} {{ direction | named("effects.direction") }}
  jump: Spring {{ cells | cells }} {{ direction | named("effects.direction") }}
  push: >-
    Stoße die nächsten Gegner auf der gewählten Seite {{ cells | cells }} von dir weg.
    {% if if_nobody %}Wenn dort niemand steht, geh {{ if_nobody.cells | cells }} in diese Richtung.{% endif %}
  grapple: Geh auf das Feld des nächsten Gegners auf der gewählten Seite.
  hook: Zieh die nächsten Gegner auf der gewählten Seite auf dein Feld.
  mirror: Geh auf das Feld mit derselben Zahl auf der anderen Hälfte der Strecke.
  teleport: Geh auf das Feld des nächsten Gegners. Bei Gleichstand nimm das Feld, das näher an der Mitte liegt.

  melee: Füge jedem Gegner auf deinem Feld {{ harm }} zu.
  ranged: >-
    Füge jedem der nächsten Gegner {{ "links und rechts von dir" if sides == "both" else "auf der gewählten Seite" }}
    {{ harm }} zu.
  grenade: Füge jedem Gegner, der genau {{ cells | cells }} entfernt in der gewählten Richtung steht, {{ harm }} zu.

  health: >-
    {% if extra >= 0 %}Du hast {{ extra }} Leben mehr: Dein Punktestand ist dein Schaden minus {{ extra }}.
    {% else %}Du hast {{ -extra }} Leben weniger: Dein Punktestand ist dein Schaden plus {{ -extra }}.{% endif %}
  moves: {walk: Zug, jump: Sprung, push: Stoß}
  further: >-
    {% if which == "first" %}Dein erster {{ movement | named("effects.moves") }} in jeder Runde
    {% else %}Jeder {{ movement | named("effects.moves") }} von dir{% endif %}
    reicht {{ cells | cells }} weiter.
  extra_harm: Dein {{ attack | named("effects.attack") }} verursacht zusätzlich {{ harm }}.
  replace_harm: Dein {{ attack | named("effects.attack") }} verursacht {{ harm }} statt der üblichen Wirkung.
  strike_back: Wenn deine Abwehr einen Nahangriff stoppt, erleidet der Angreifer {{ harm }}.

extras:
  player: Spieler {{ seat }}

  pawns:
    title: Figuren und Schatten
    hint: >-
      An durchgezogenen Linien schneiden, an gestrichelten nach hinten falten. Die zwei kurzen Schlitze einschneiden
      und die Füße ineinanderschieben. Schatten helfen, gleichzeitige Bewegungen zu verrechnen.
    ghost: Schatten

  tokens:
    title: Schadens- und Wundenplättchen
    hint: Erst die Reihen schneiden, dann jede Reihe in Quadrate. Gehen die Plättchen aus, nehmt Münzen.
    damage: Schaden
    heavy: ×{{ worth }}
    wounds: Wunde

  markers:
    title: Marker
    hint: Nimm einen Blitzmarker, wenn dein Schaden steigt, und leg ihn nach dem Markt zurück.
    first_player: Startspieler
    round: Runde
    tie_break: Stechen
    damaged: Schaden in dieser Runde

  rounds:
    title: Rundenleiste
    hint: Am Stück lassen. Reichen die Felder nicht, beginnt wieder beim ersten.
    program: "{{ length | cards }}"

  mats:
    title: Tableaus
    hint: >-
      Leg dein Programm an die Oberkante, über jede Zahl eine Karte. Für ein längeres Programm kommt der schmale
      Streifen mit deinem Symbol rechts neben dein Tableau.
    aim: >-
      Die Kartenkante, die {{ "von dir weg zur Strecke" | bold }} zeigt, gibt die Richtung an:
      Mond oder Sonne. Dreh Karten seitlich um, wie eine Buchseite.
    damage: Schaden
    wounds: Wunden

  leaflets:
    title: Spielhilfen und Fragebögen
    hint: Je ein Stück pro Spieler. Die Spielhilfen nennen nur die geltenden Regeln. Verteilt die Bögen gleich nach der Partie.

  aid:
    round: Eine Runde
    phases:
      program: >-
        {{ "Planen." | bold }} Leg {% if round.program | length == 1 %}{{ round.program[0] | cards }} verdeckt in eine
        Reihe.{% else %}Karten verdeckt in eine Reihe, je nach Runde {{ round.program | join(", dann ") }}.{% endif %}
        Die Kante zur Strecke gibt die Richtung an.
      reveal: >-
        {{ "Aufdecken." | bold }} Führt alle Karten Schritt für Schritt aus, ohne jede Wahl.
      check: >-
        {{ "Das Spiel endet" | bold }}{% if ending.damage_limit %}, wenn jetzt jemand mindestens
        {{ ending.damage_limit | damage }} hat{% endif %}{% if ending.damage_limit and ending.last_round %},
        spätestens{% endif %}{% if ending.last_round %} nach Runde {{ ending.last_round }}{% endif %}.
      market: >-
        {{ "Markt." | bold }} Jeder nimmt eine Karte. Zuerst, wer in dieser Runde Schaden erlitt. Dann: mehr Schaden,
        mehr Wunden, näher zur Mitte, {{ "früher" if market.last_tie == "turn_order" else "später" }} am Zug.
        Ohne neuen Schaden wirfst du eine ungespielte Karte ab.
      clean_up: >-
        {{ "Aufräumen." | bold }} Nimm deine gespielten Karten zurück. Füllt die Auslage auf: eine Karte pro
        Spieler{% if market.spare_cards %} und {{ market.spare_cards }} dazu{% endif %}. Der Startspielermarker wandert nach links.
    priority:
      title: Ein Schritt
      stance: Alle Haltungen beginnen. Sie gelten für diesen Schritt.
      movement: Bewegungen folgen einzeln, vom Startspieler aus im Uhrzeigersinn.
      attack: Dann folgen alle Angriffe.
    simultaneous:
      title: Ein Schritt
      stance: Alle Haltungen beginnen. Sie gelten für diesen Schritt.
      movement: >-
        Alle bewegen sich zugleich. Rechnet jede Bewegung von den alten Feldern aus, addiert sie mit den Schatten
        und zieht dann. Am letzten Feld ist Schluss.
      attack: Dann folgen alle Angriffe.
    turn_order:
      title: "Ein Schritt: Reihum spielt jeder seine ganze Karte"
      stance: Deine Haltung gilt bis zu deiner nächsten Karte oder zum Rundenende.
      movement: Dann folgt deine Bewegung.
      attack: Dann dein Angriff. Es geht vom Startspieler aus im Uhrzeigersinn.
    remember: Nicht vergessen
    at_end:
      stop: Figuren gehen an anderen vorbei und halten am Ende der Strecke an.
      bounce: Figuren gehen an anderen vorbei. Am Ende der Strecke kehren sie um und gehen zurück.
    wounds: >-
      Sobald du {{ harm.wounds_per_damage | wounds }} hast, tausche sie gegen 1 Schaden.
    traits: Deine Eigenschaft liegt offen. Zusätzliche Leben zählen für Spielende und Sieg, nicht für den Markt.
    winner: >-
      Der geringste Schaden gewinnt. {% if ending.tie_break_rounds %}Bei Gleichstand an der Spitze folgt ein Stechen
      (höchstens {{ ending.tie_break_rounds | rounds }}). Von den Übrigen scheidet aus, wer den meisten Schaden
      hat{% if ending.damage_limit %} oder am Limit ist{% endif %}. Bleibt es beim Gleichstand,{% else %}Bei
      Gleichstand{% endif %} gewinnt, wer die wenigsten Wunden hat.

  feedback:
    heading: Wie war die Partie?
    name: Name
    date: Datum
    players: Spieler
    rounds: Runden
    minutes: Minuten
    place: Mein Platz
    scale: 1 = gar nicht, 5 = voll und ganz
    fun: Ich hatte Spaß
    clear: Regeln und Karten waren verständlich
    control: Meine Entscheidungen zählten mehr als Glück
    length: Die Spieldauer war genau richtig
    again: Ich würde wieder mitspielen
    best: Was war der beste Moment?
    confusing: Was war verwirrend oder langweilig?
    cards: Welche Karte ist zu stark? Welche nutzlos?
    change: Was würdest du als Erstes ändern?

  questions:
    title: Fragen an den Autor
    introduction: >-
      Mit Lücken in den Regeln lässt sich nicht spielen, also haben wir sie gefüllt. Was „von uns“ ist, darfst du ändern.
    in_force: gilt
    rulings:
      title: "Offene Fragen: vorläufig von uns entschieden"
      hint: >-
        Kreuze die gewünschte Antwort an. Zum Umstellen schreibst du ihren [Namen] ohne Klammern in cards.yaml
        bei dieser Frage hinter „default:“ und erzeugst das Spiel neu.
    assumptions:
      title: "Annahmen: von uns"
      hint: Sie lassen sich nicht umstellen. Hake ab, womit du einverstanden bist.
    settled:
      title: "Regeln des Autors: von dir"
      hint: Sie bleiben, wie du sie festgelegt hast. Jede Regel, die hier fehlt, ist von uns.

  calibration:
    single:
      title: Druckertest
      introduction: Drucke diese Seite zuerst, auf Normalpapier. Sie gehört nicht zum Spiel.
    front:
      title: "Druckertest: Vorderseite"
      introduction: Drucke dieses Blatt zuerst, beidseitig wie später die Karten. Das übrige Zubehör ist einseitig.
    back:
      title: "Druckertest: Rückseite"
      introduction: Lies die Einstiche auf dieser Seite ab. Halte das Blatt so, dass die Schrift aufrecht steht.
    scale:
      title: Stimmt die Größe?
      text: >-
        Dieses Lineal muss genau {{ length }} mm lang sein. Sonst wähle im Druckdialog „Tatsächliche Größe“ oder 100 %
        und schalte „An Seite anpassen“ aus.
    bank_card: Kein Lineal? Eine Bankkarte ist genau so lang.
    sides:
      title: Liegen beide Seiten übereinander?
      text: >-
        Das zählt nur für beidseitig gedruckte Karten (--layout duplex). Das Raster muss auf beiden Seiten eines Blatts
        stehen: Ist die Rückseite leer, drucke diese Seite auch dorthin, so wie später die Kartenrücken.
    steps:
      prick: Stich auf der zuerst gedruckten Seite mit einer Nadel durch die Punkte A und B.
      read: >-
        Wende das Blatt, die Schrift aufrecht. Suche Loch A im Raster. Folge den Linien nach unten zu x und
        nach links zu y. Auch halbe Werte zählen.
      flip: Loch B liegt in einem der beiden Ringe. Er nennt deinen Wert für flip.
      type: >-
        Trage die drei Werte statt der hier gezeigten in cards.yaml ein und starte playkit build erneut. Sind es
        dieselben, ist nichts zu ändern.
    settings: "In cards.yaml. Zurzeit gelten diese Werte:"
    spelling: "Steht „print:“ schon da, ändere es. Schreibe Zahlen so: -1.5"

  guide:
    title: Drucken und ausschneiden
    facts: >-
      Für bis zu {{ seats | players }} · Papier: {{ paper }} · Karten: {{ card }} mm.
      Du brauchst Schere und Klebestift.
    pages: Seiten {{ numbers }}
    paper:
      cards: Das dickste Papier, das dein Drucker nimmt, oder Normalpapier und Kartenhüllen.
      board: Beliebiges Papier.
      extras: Druckertest, Figuren, Plättchen, Tableaus, Spielhilfen, Bögen, Fragen. Figuren stehen am besten aus dickem Papier.
      rulebook: Normalpapier, gern auch beidseitig.
    print:
      title: In Originalgröße drucken
      text: >-
        Wähle {{ paper }} und {{ "„Tatsächliche Größe“ oder 100 %" | bold }}, niemals „An Seite anpassen“.
        {% if layout == "duplex" %}Drucke {{ "beidseitig" | bold }}, gewendet über die
        {{ ("lange" if flip == "long" else "kurze") | bold }} Kante.
        {% else %}Drucke {{ "einseitig" | bold }}.{% endif %}
        {% if check %}Mach zuerst den Druckertest auf Seite {{ check }}.{% endif %}
        Schwarz-Weiß genügt, denn jeder Spieler hat neben seiner Farbe auch ein eigenes Symbol.
    cut:
      single:
        title: Karten ausschneiden
        text: >-
          Die Karten stoßen aneinander, ein Schnitt trennt also zwei. Schneide von Marke zu Marke über das ganze Blatt.
          Die Karten haben keine Rückseite, und nichts darf durchscheinen: Nimm dickes Papier oder stecke jede vor einer
          gewöhnlichen Spielkarte in eine Hülle. Sortiere sie nach dem Zeichen in der unteren Ecke.
      duplex:
        title: Karten ausschneiden
        text: >-
          Schneide mit der Vorderseite nach oben, von Marke zu Marke über das ganze Blatt. Die Karten stoßen aneinander,
          ein Schnitt trennt also zwei. Ein paar Millimeter Versatz der Rückseiten schaden nicht. Sortiere die Karten
          nach dem Zeichen in der unteren Ecke.
      fold:
        title: Karten falten, kleben und ausschneiden
        text: >-
          Falte jedes Blatt an der Mittellinie, den Druck nach außen, und klebe die Hälften mit dem Klebestift zusammen.
          Lass es unter einem Buch trocknen. Schneide dann mit der Vorderseite nach oben durch beide Lagen. Sortiere die
          Karten nach dem Zeichen in der unteren Ecke.
    board:
      title: Spielplan zusammenkleben
      text: >-
        Hat der Spielplan mehrere Blätter, bleibt das erste ganz. Schneide jedes weitere an der gestrichelten Linie ab
        und klebe es so auf den grauen Streifen des vorigen, dass sich die halben Rauten treffen.
    fold:
      title: Figuren falten
      text: >-
        Schneide Figuren, Plättchen und Tableaus an den durchgezogenen Linien aus. Falte jede Figur an den gestrichelten
        Linien zu einem Zelt, schneide die Schlitze ein und schiebe die Füße ineinander. Jeder bekommt Figur und Tableau
        mit demselben Symbol, dazu eine Spielhilfe.

  # Tooltips in Tabletop Simulator.
  table:
    hand: Zeige auf diesen Stapel und tippe {{ size }}, um ihn auf die Hand zu nehmen.
    market: Mische mit R und lege rechts daneben {{ row | cards }} offen in eine Reihe.
    traits: >-
      {% if setup.deal_traits %}Mische mit R und gib jedem offen eine Karte.{% else %}Nach den geltenden Regeln
      nicht im Spiel.{% endif %}
    aid: Spielhilfe

grammar:
  # Nouns that follow a number, as in {{ 2 | cells }}: the form for 1, then for any other number.
  counted:
    cells: [Feld, Felder]
    cards: [Karte, Karten]
    damage: [Schaden, Schaden]
    wounds: [Wunde, Wunden]
    rounds: [Runde, Runden]
    steps: [Schritt, Schritte]
    players: [Spieler, Spieler]
  and: und
  or: oder

narration:
  # The centre is "Feld 0", which needs no article and so fits after both "von" and "auf".
  cell: "{% if cell == 0 %}Feld 0{% else %}{{ 'Mond' if cell < 0 else 'Sonne' }} {{ cell | abs }}{% endif %}"
  play: "{{ card }}{% if aim %} {{ 'zum Mond' if aim < 0 else 'zur Sonne' }}{% endif %}"
  player: Spieler {{ seat }}
  standing: >-
    Spieler {{ seat }}{% if trait %} ({{ trait }}){% endif %} steht auf {{ cell }}{% if harm %} und hat {{ harm }}{% endif %}.

  round_began: >-
    Runde {{ round }}{% if tie_break %} ({{ tie_break }}. Stechen){% endif %}. Spieler {{ first }} beginnt.
  step_began: >-
    Schritt {{ step }}. {% for seat, play in plays %}Spieler {{ seat }}: {{ play }}. {% endfor %}
  stance_taken: "Spieler {{ seat }} nimmt eine Haltung ein: {{ card }}."
  moved: >-
    {% if not distance %}Spieler {{ seat }} steht am Ende der Strecke und kommt nicht weiter.
    {% elif by != seat %}Spieler {{ by }} {{ "zieht" if gait == "go" else "stößt" }} Spieler {{ seat }}
    von {{ start }} auf {{ end }}.
    {% else %}Spieler {{ seat }} {{ "geht" if gait == "walk" else "springt" if gait == "jump" else "wechselt" }}
    von {{ start }} auf {{ end }}.{% endif %}
    {% for turner in turned_by | unique %}Spieler {{ turner }} zwingt ihn unterwegs zur Umkehr. {% endfor %}
    {% if met_end and distance %}Am Ende der Strecke {{ "kehrt er um" if bounce else "bleibt er stehen" }}.{% endif %}
  stayed: Spieler {{ seat }} bleibt stehen.
  shifts_summed: "Die Bewegungen werden verrechnet: Spieler {{ seat }} {{ 'bleibt' if start == end else 'landet' }} auf {{ end }}."
  attacked: >-
    Spieler {{ seat }} {{ "schlägt zu" if kind == "melee" else "schießt" if kind == "ranged" else "wirft" }}.
  missed: Dort ist niemand zu treffen.
  foiled: >-
    {% if how == "dodged" %}Der Angriff verfehlt Spieler {{ seat }}.
    {% elif how == "guarded" %}Spieler {{ seat }} wehrt den Angriff ab.
    {% else %}Spieler {{ seat }} wirft den Angriff zurück.{% endif %}
  harmed: Spieler {{ seat }} erleidet {% if sent_back %}im Gegenzug {% endif %}{{ harm }}.
  wounds_added_up: "{{ wounds | wounds }} {{ 'wird' if wounds == 1 else 'werden' }} zu {{ damage | damage }}."
  verdict: >-
    {% if winners | length == 1 %}Spieler {{ winners[0] }} gewinnt.
    {% elif winners %}Die Spieler {{ winners | listed }} teilen sich den Sieg.
    {% else %}{% if status == "tie_break" %}Die Führenden liegen gleichauf, also folgt ein Stechen.{% endif %}
    {% for seat in out %}Spieler {{ seat }} scheidet aus. {% endfor %}
    Reihenfolge am Markt: {{ draft | join(", ") }}.{% endif %}
  took: Spieler {{ seat }} nimmt {{ card }}.
  discarded: Spieler {{ seat }} wirft eine Karte ab.
  reshuffled: Der Ablagestapel wird zu einem neuen Stapel gemischt.

print:
  kinds:
    stance: Haltung
    movement: Bewegung
    attack: Angriff
    trait: Eigenschaft
    idea: "Idee: nicht im Spiel"
  decks:
    standard: Spieler {{ seat }}
    hand: Starthand
    market: Markt
    trait: Eigenschaften
  moon: Zum Mond
  sun: Zur Sonne
  version: v{{ number }}
  sheet: Blatt {{ number }} von {{ total }}
  fold: hier falten
  parts:
    guide: Druckanleitung
    cards: Karten
    board: Spielplan
    extras: Figuren, Plättchen und Tableaus
    rulebook: Spielregel
    kit: Spiel zum Ausdrucken

rulebook:
  banner: >-
    Spielregel für {{ players.fewest }}{% if players.most > players.fewest %}–{{ players.most }}{% endif %} Spieler
  contents: Inhalt
  summary: Auf einen Blick
  and_others: "{{ names }} und andere"
  players: "{{ n }} Spieler"

  chapters:
    components: Spielmaterial
    start_cells: Startfelder
    cards: Alle Karten
    traits: Eigenschaften
    examples: Beispiele

  # Each follows its count.
  components:
    board: Spielplan aus {{ sheets | plural("Blatt", "Blättern") }}
    hands: "{{ n | form('Startkarte', 'Startkarten') }} für {{ seats | players }}"
    market: "{{ n | form('Marktkarte', 'Marktkarten') }}"
    traits: "{{ n | form('Eigenschaftskarte', 'Eigenschaftskarten') }}"
    pawns: Figuren
    ghosts: Schatten{% if round.resolution != "simultaneous" %} (nach diesen Regeln nicht nötig){% endif %}
    damage: Schadensplättchen
    heavy_damage: große Schadensplättchen im Wert von je {{ worth }}
    wounds: Wundenplättchen
    first_player: Startspielermarker
    round: Rundenmarker
    tie_break: Marker für das Stechen
    damaged: Marker „Schaden in dieser Runde“
    round_tracks: Rundenleiste
    mats: Tableaus
    aids: Spielhilfen
    feedback_forms: Fragebögen

  hand:
    all: "Jeder hat {{ n | cards }}:"
    odd: "Ungerade Plätze haben {{ n | cards }}:"
    even: "Gerade Plätze haben {{ n | cards }}:"
    card: "{{ name }}{% if copies > 1 %} ({{ copies }}-mal){% endif %}"

  ideas: Ideen, noch nicht im Spiel
  aimed: gerichtet
  copies:
    standard: "Hand: {{ n }}"
    odd_seats: "Hand ungerader Plätze: {{ n }}"
    even_seats: "Hand gerader Plätze: {{ n }}"
    market: "Markt: {{ n }}"
    none: nicht enthalten

  table:
    caption: Der Aufbau für {{ n | players }}
    deck: Stapel
    row: Auslage
    discards: Ablage
  aiming:
    moon: "Mondkante von dir weg:\nDie Karte zielt zum Mond"
    sun: "Sonnenkante von dir weg:\nDie Karte zielt zur Sonne"
  anatomy:
    moon: Die Mondkante
    name: Name und Art der Karte
    diagram: "Ein Beispiel: Du bist die dunkle Figur"
    text: Was die Karte bewirkt
    deck: Wem die Karte gehört, zum Sortieren
    sun: Die Sonnenkante

  example: "Beispiel {{ number }}{% if name %}: {{ name }}{% endif %}"
  step: Schritt {{ number }}
  has_trait: Spieler {{ seat }} hat die Eigenschaft {{ trait }}.
  has_harm: Spieler {{ seat }} hat bereits {{ held }}.

report:
  # What `playkit simulate` and `playkit compare` say.
  percent: "{{ number }} %"
  quoted: „{{ name }}“
  card_rate: „{{ name }}“ ({{ rate }})
  more: "{{ count }} weitere"
  option: "{{ name }}: {{ text }}."
  under: "Mit {{ names | listed }}: {{ text }}"

  title:
    simulation: "{{ game }}: Testbericht"
    comparison: "{{ game }}: {% if ruling %}die Optionen von {{ ruling }}{% else %}zwei Fassungen im Vergleich{% endif %}"
  headings:
    findings: Ergebnisse
    charts: Diagramme
    notes: Wie verlässlich das ist
  setting: >-
    Partien: {{ games }}. Spieler: {{ players }}. Bots: {{ bots }}. Startwert: {{ seed }}.
    {% if version %}Version: {{ version }}.{% endif %} {% if rulings %}Geänderte Regeln: {{ rulings }}.{% endif %}

  subject:
    seat: Platz {{ number }}
    turn: Als {{ number }}. am Zug
  measure:
    rounds: Runden pro Partie
    unfinished: Unbeendete Partien
    tie_breaks: Partien mit Stechen
    shared_wins: Geteilte Siege
    early_leader_loses: Wer früh führt, verliert
    quiet_rounds: Runden ohne Treffer
    still_rounds: Runden ohne Veränderung
    seat: Platz {{ name }} gewinnt
    turn: Wer als {{ name }}. zieht, gewinnt
    trait: "{{ name }} gewinnt"
    bot: Bot {{ name }} gewinnt
    taken: "{{ name }} wird genommen"
    discarded: "{{ name }} wird abgeworfen"
    played: "{{ name }} wird gespielt"
    effective: "{{ name }} wirkt"
    without: Ein Bot ohne {{ name }} gewinnt

  found:
    interrupted: Der Lauf wurde vorzeitig beendet. Die Zahlen beruhen auf {{ games | plural("Partie", "Partien") }}.
    unfinished: >-
      Nach {{ cap | rounds }} noch nicht zu Ende: {{ count }} von {{ games | plural("Partie", "Partien") }}. Sie zählen
      weder bei den Siegen noch bei der Dauer. Warum eine stockte, zeigt simulate mit denselben Optionen und --replay {{ first }}.
    too_few: >-
      Weniger als {{ fewest }} Partien wurden beendet, zu wenige für eine Aussage.
      {% if stalled %}Prüfe, ob das Spiel enden kann, oder erhöhe --round-cap.{% else %}Lass mit --games mehr spielen.{% endif %}
    seat:
      fair: "Kein Platz ist messbar im Vorteil: Sie gewinnen {{ least }} bis {{ most }} der Partien."
      unfair: >-
        Die Plätze sind nicht gleich gut. Platz {{ best }} gewinnt {{ most }} der Partien, Platz {{ worst }} nur {{ least }};
        fair wären {{ fair }}. Probiere andere Startfelder, oder lass zwischen den Partien die Plätze tauschen.
    turn:
      fair: "Wer beginnt, macht keinen messbaren Unterschied: Die Siegquoten reichen von {{ least }} bis {{ most }}."
      unfair: >-
        Die erste Zugreihenfolge zählt. Wer als {{ best }}. zieht, gewinnt {{ most }} der Partien, wer als {{ worst }}. zieht, nur
        {{ least }}; fair wären {{ fair }}. Probiere eine andere Abwicklung, oder gib Position {{ worst }} einen Ausgleich.
    trait:
      fair: "Keine Eigenschaft ist messbar im Vorteil: Sie gewinnen {{ least }} bis {{ most }} ihrer Partien."
      unfair: >-
        Die Eigenschaften sind nicht gleich stark. {{ best }} gewinnt {{ most }} der Partien, {{ worst }} nur {{ least }};
        fair wären {{ fair }}. Schwäche die erste ab oder stärke die anderen.
    worth:
      dominant: >-
        Das Spiel steht und fällt mit {{ cards }}. In Klammern steht, wie oft ein Bot ohne diese Karte gewinnt, statt der
        üblichen {{ fair }}. Soll sie nicht unverzichtbar sein, schwäche sie ab oder schaffe ein Gegenmittel.
      valuable: >-
        {% if count == 1 %}Eine Karte lohnt sich. Ohne sie{% else %}Diese Karten lohnen sich. Ohne eine davon{% endif %}
        gewinnt ein Bot weniger als die üblichen {{ fair }}: {{ cards }}.
      overrated: >-
        Ein Bot gewinnt mehr als die üblichen {{ fair }}, wenn er {{ cards }} nicht nutzen darf. Er überschätzt
        {{ "diese Karte" if count == 1 else "diese Karten" }}; prüfe, ob Menschen das auch tun.
      rest: >-
        {% if all %}Keine der untersuchten Karten wird messbar vermisst.
        {% else %}Die {{ count | form("übrige Karte wird", "übrigen Karten werden") }} nicht messbar vermisst.{% endif %}
        Der Verzicht auf eine kostet höchstens etwa {{ most }} Prozentpunkte an Siegen.
    length: >-
      Eine Partie dauert im Schnitt {{ mean }} Runden.
      {% if shortest == longest %}Die meisten dauern genau {{ longest }}.
      {% else %}Vier von fünf Partien dauern {{ shortest }} bis {{ longest }}.{% endif %}
    ties: >-
      {{ ties }} der Partien gehen ins Stechen, {{ shared }} enden mit geteiltem Sieg.
      {% if often %}Das ist oft: Erkläre den Gleichstand mit den Grundregeln, oder lass die Wunden früher entscheiden.{% endif %}
    leader: >-
      Wer zuerst allein führt, verliert noch {{ loses }} der Partien; wäre die Führung nichts wert, wären es {{ chance }}.
      {% if runaway %}Diese Führung entscheidet meist das Spiel, also hilf den Zurückliegenden mehr.{% endif %}
    catch_up:
      works: >-
        Die Aufholregel des Markts wirkt. Wer früh führt, verliert mit ihr {{ usual }} der Partien und ohne sie
        {{ without }} ({{ change }} Prozentpunkte).
      backfires: >-
        Die Aufholregel des Markts bewirkt das Gegenteil. Wer früh führt, verliert mit ihr {{ usual }} der Partien und ohne
        sie {{ without }} ({{ change }} Prozentpunkte). Prüfe, was die Zurückliegenden wirklich davon haben.
      unclear: >-
        Die Aufholregel des Markts macht keinen messbaren Unterschied. Wer früh führt, verliert mit ihr {{ usual }} der
        Partien und ohne sie {{ without }} ({{ change }} Prozentpunkte).
    quiet: >-
      In {{ quiet }} der Runden wird niemand verletzt; in {{ still }} der Runden enden zudem alle Figuren, wo sie standen.
      {% if often %}Das Spiel kann sich ziehen: Probiere eine kürzere Strecke oder mehr Angriffe auf der Hand.{% endif %}
    always_taken: >-
      Bots nehmen fast immer {{ cards }}. In Klammern steht, wie oft eine ausliegende Karte genommen wird. Das ist
      keine echte Wahl: Prüfe, ob sie zu stark {{ "ist" if count == 1 else "sind" }}.
    seldom_played: >-
      Bots spielen {{ cards }} fast nie. In Klammern steht, wie oft eine Handkarte gespielt wird.
      Mach sie stärker, oder drucke weniger davon.
    seldom_effective: >-
      {{ cards }} {{ "bewirkt" if count == 1 else "bewirken" }} selten etwas. In Klammern steht der Anteil der wirksamen
      Einsätze. Lass sie öfter greifen, oder behalte sie zum Bluffen.
    bots: "Siege je Platz, den ein Bot besetzt: {{ bots | listed }}. Gleich starke Bots kämen auf {{ fair }}."

  differs:
    identical: "{{ variant }} und {{ baseline }} ergaben genau dieselben Zahlen. Unter diesen Bedingungen ändert die Wahl nichts."
    noise: >-
      Jeder Unterschied zwischen {{ variant }} und {{ baseline }} kann Zufall sein. Partien dauern {{ after }} statt
      {{ before }} Runden ({{ change }}), und die Siege der Plätze sind auf ±{{ margin }} Prozentpunkte genau verglichen.
      {% if nearly %}Die Dauer liegt nah an der Grenze; mehr Partien könnten das klären.{% else %}Wähle nach Geschmack, oder lass mehr Partien spielen.{% endif %}
    longer: "Mit {{ variant }} dauern Partien länger als mit {{ baseline }}: {{ after }} statt {{ before }} Runden ({{ change }})."
    shorter: "Mit {{ variant }} sind Partien kürzer als mit {{ baseline }}: {{ after }} statt {{ before }} Runden ({{ change }})."
    same: >-
      Mit {{ variant }} dauert eine Partie nicht messbar länger oder kürzer als mit {{ baseline }}: {{ after }} statt
      {{ before }} Runden ({{ change }}).
      {% if nearly %}Bei so vielen Zahlen kann ein solcher Ausreißer Zufall sein; mehr Partien könnten das klären.{% endif %}
    item: "{{ measure }}: {{ before }} → {{ after }} ({{ change }} Prozentpunkte)"
    play: "Von {{ baseline }} zu {{ variant }} ändert sich der Spielverlauf. {{ items | join('. ') }}."
    cards: >-
      Von {{ baseline }} zu {{ variant }} werden die Karten anders genutzt. {{ items | join('. ') }}.
      {% if others %}Kleinere Änderungen bei Karten: {{ others }}.{% endif %}
    same_chances: Mit {{ variant }} ändern sich die Siege nach Platz und Zugreihenfolge nicht messbar.
    only: Nur {{ variant }} enthält {{ cards }}.

  charts:
    seat: Siege nach Platz
    turn: Siege nach der ersten Zugreihenfolge
    trait: Siege nach Eigenschaft
    bot: Siege nach Bot, je besetztem Platz
    fair_share: Fair wären {{ fair }}.
    length: Dauer einer Partie
    length_note: Anteil der Partien nach Rundenzahl{% if width > 1 %}, {{ width }} je Säule{% endif %}.
    pace: Wie die Partien verlaufen
    worth: Was jede Karte wert ist
    worth_note: So viele Prozentpunkte seiner {{ fair }} Siege verliert ein Bot, der die Karte nicht nutzen darf.
  cards:
    title: Wie die Karten genutzt werden
    card: Karte
    taken: Genommen
    discarded: Abgeworfen
    played: Gespielt
    effective: Wirksam
    note: >-
      Genommen: von den Fällen, in denen sie bei einer Wahl auslag. Abgeworfen: von den Fällen, in denen das möglich war.
      Gespielt: von den Runden, in denen sie auf der Hand war. Wirksam: die Einsätze, bei denen mit einer leeren Karte
      Figuren, Schaden oder Wunden anders ausgefallen wären (dafür beobachtete Partien: {{ games }}).
  side_by_side:
    title: Im Vergleich
    note: "* weicht messbar von {{ baseline }} ab."

  notes:
    bots: >-
      Bots sind keine Menschen. Sie bluffen nicht, verhandeln nicht, sind nicht nachtragend, langweilen sich nie und
      wissen nicht, was Spaß macht. Nutze diese Zahlen, um zu entscheiden, was du am Tisch ausprobierst.
    intervals: >-
      Spannen in Klammern, ± und Fehlerbalken sind 95-%-Intervalle. Sie erfassen den Zufall der Partien, nicht die blinden
      Flecken der Bots. Ein Stern oder ein dunkler Balken zeigt, was über den Zufall hinausgeht. Ein geteilter Sieg zählt anteilig.
    comparison: >-
      Jede Variante wurde so oft wie angegeben gespielt, mit denselben Startwerten. Ob ein Unterschied als echt gilt, hängt
      auch davon ab, wie viele geprüft wurden; so löst höchstens etwa 1 von 20 Vergleichen falschen Alarm aus.
    ideas: "Ideen haben keine Mechanik und blieben deshalb außen vor: {{ names }}."
    no_worth: Der Wert der Karten und die Aufholregel wurden nicht gemessen. Mit --worth 400 holst du das nach.

  story:
    title: >-
      Partie {{ number }} mit Startwert {{ seed }}.
      {% for seat, bot in seating %}Spieler {{ seat }}: {{ bot }}. {% endfor %}
    unfinished: Die Partie ist nach {{ cap | rounds }} nicht zu Ende und gilt als unbeendet.
