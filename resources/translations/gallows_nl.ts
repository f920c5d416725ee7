<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nl">
<context>
    <name></name>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Nieuw spel…</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <translation>Nog een &amp;keer</translation>
    </message>
    <message>
        <source>&amp;Open word list…</source>
        <translation>Woordenlijst &amp;openen…</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Hint</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Teru&amp;gnemen</translation>
    </message>
    <message>
        <source>&amp;Give up</source>
        <translation>O&amp;pgeven</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>&amp;Statistieken…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Afsluiten</translation>
    </message>
    <message>
        <source>&amp;Behind the scenes</source>
        <translation>&amp;Achter de schermen</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Volledig scherm</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Speluitleg</translation>
    </message>
    <message>
        <source>&amp;About Gallows</source>
        <translation>&amp;Over Gallows</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Ho&amp;me</source>
        <translation>&amp;Beginscherm</translation>
    </message>
    <message>
        <source>Paste words or a code</source>
        <translation>Woorden of een code plakken</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Opnieuw</translation>
    </message>
    <message>
        <source>New round…</source>
        <translation>Nieuwe ronde…</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Overzicht</translation>
    </message>
    <message>
        <source>Listen, and type the word.</source>
        <translation>Luister, en typ het woord.</translation>
    </message>
    <message>
        <source>Hear it again</source>
        <translation>Nog eens horen</translation>
    </message>
    <message>
        <source>Look well! The word will go away in a moment.</source>
        <translation>Kijk goed! Het woord gaat zo weg.</translation>
    </message>
    <message>
        <source>Now type the word.</source>
        <translation>Typ nu het woord.</translation>
    </message>
    <message>
        <source>Look again, as help</source>
        <translation>Nog eens kijken, als hulp</translation>
    </message>
    <message>
        <source>Show the clue</source>
        <translation>Omschrijving laten zien</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Oplossing</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Wissen</translation>
    </message>
    <message>
        <source>Sh&amp;are</source>
        <translation>De&amp;len</translation>
    </message>
    <message>
        <source>Try this guess again</source>
        <translation>Doe deze beurt over</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spel</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Beeld</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Help</translation>
    </message>
    <message>
        <source>Edit the list…</source>
        <translation>Lijst bewerken…</translation>
    </message>
    <message>
        <source>New list…</source>
        <translation>Nieuwe lijst…</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Alle puzzels</translation>
    </message>
    <message>
        <source>The clue, the sound or another look</source>
        <translation>De omschrijving, het geluid of nog eens kijken</translation>
    </message>
    <message>
        <source>Say the word</source>
        <translation>Zeg het woord</translation>
    </message>
    <message>
        <source>Look up the word</source>
        <translation>Woord opzoeken</translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation>&amp;Spelers…</translation>
    </message>
    <message>
        <source>&amp;Homework…</source>
        <translation>&amp;Huiswerk…</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>&amp;Reservekopie maken…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Terugzetten…</translation>
    </message>
    <message>
        <source>&amp;Read out, with a screen reader</source>
        <translation>&amp;Voorlezen, met een schermlezer</translation>
    </message>
    <message>
        <source>P&amp;layers and back-ups</source>
        <translation>Spelers en &amp;reservekopieën</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>T&amp;hema</translation>
    </message>
    <message>
        <source>&amp;Picture</source>
        <translation>&amp;Plaatje</translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <translation>Toetsen&amp;bord</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>A&amp;nimatie</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Taal</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Systeem volgen</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Donker</translation>
    </message>
    <message>
        <source>Gallows</source>
        <comment>the picture</comment>
        <translation>Galg</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Sneeuwpop</translation>
    </message>
    <message>
        <source>Alphabetical</source>
        <translation>Alfabetisch</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Aan</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Uit</translation>
    </message>
    <message>
        <source>Esc leaves full screen</source>
        <translation>Met Esc verlaat je het volledige scherm</translation>
    </message>
    <message>
        <source>Your game is waiting.</source>
        <translation>Je spel staat klaar.</translation>
    </message>
    <message>
        <source>{list} has no word of {length} letters, so this game has another length.</source>
        <translation>{list} heeft geen woord van {length} letters, dus dit spel heeft een andere lengte.</translation>
    </message>
    <message>
        <source>A new day has begun.</source>
        <translation>Er is een nieuwe dag begonnen.</translation>
    </message>
    <message>
        <source>Today’s game</source>
        <translation>Spel van vandaag</translation>
    </message>
    <message>
        <source>Getting the game ready…</source>
        <translation>Het spel wordt klaargezet…</translation>
    </message>
    <message>
        <source>Finish this game first, or give up.</source>
        <translation>Maak dit spel eerst af, of geef op.</translation>
    </message>
    <message>
        <source>This is a short list. Go through each of its words once?</source>
        <translation>Dit is een korte lijst. Alle woorden één keer doen?</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Oefenen</translation>
    </message>
    <message>
        <source>Looking behind the scenes counts as help.</source>
        <translation>Achter de schermen kijken telt als hulp.</translation>
    </message>
    <message>
        <source>Looking behind the scenes counts as help, and help earns no stars.</source>
        <translation>Achter de schermen kijken telt als hulp, en met hulp krijg je geen sterren.</translation>
    </message>
    <message>
        <source>Look anyway</source>
        <translation>Toch kijken</translation>
    </message>
    <message>
        <source>Press the same keys again to look.</source>
        <translation>Druk nog eens op dezelfde toetsen om te kijken.</translation>
    </message>
    <message>
        <source>A list of yours is NOT saved. If you quit now, your changes are lost.</source>
        <translation>Een lijst van jou is NIET opgeslagen. Als je nu afsluit, ben je je wijzigingen kwijt.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Toch afsluiten</translation>
    </message>
    <message>
        <source>Working out the lives…</source>
        <translation>De levens worden uitgerekend…</translation>
    </message>
    <message>
        <source>Open word list</source>
        <translation>Woordenlijst openen</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Woordenlijsten</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle bestanden</translation>
    </message>
    <message>
        <source>Reading {file}…</source>
        <translation>{file} wordt gelezen…</translation>
    </message>
    <message>
        <source>Your list “{name}” is not there any more.</source>
        <translation>Je lijst “{name}” is er niet meer.</translation>
    </message>
    <message>
        <source>No browser could be started. The address is {address}</source>
        <translation>Er kon geen browser worden gestart. Het adres is {address}</translation>
    </message>
    <message>
        <source>Copied. Paste it in a message to a friend.</source>
        <translation>Gekopieerd. Plak het in een berichtje.</translation>
    </message>
    <message>
        <source>Copied. The code of this game is {code}.</source>
        <translation>Gekopieerd. De code van dit spel is {code}.</translation>
    </message>
    <message>
        <source>Delete all past games, streaks and solved puzzles? This cannot be undone.</source>
        <translation>Alle eerdere spellen, reeksen en opgeloste puzzels verwijderen? Dit kun je niet terugdraaien.</translation>
    </message>
    <message>
        <source>My list {number}</source>
        <translation>Mijn lijst {number}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rows were in the list already.</source>
        <translation>
            <numerusform>%Ln rij stond al in de lijst.</numerusform>
            <numerusform>%Ln rijen stonden al in de lijst.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the copy.</source>
        <translation>Dit is de kopie.</translation>
    </message>
    <message>
        <source>Deleted. You can bring it back under Themes and lists.</source>
        <translation>Verwijderd. Bij Thema’s en lijsten kun je de lijst terughalen.</translation>
    </message>
    <message>
        <source>To choose other columns, open it as a file.</source>
        <translation>Wil je andere kolommen kiezen? Open de lijst dan als bestand.</translation>
    </message>
    <message>
        <source>Delete the list “{name}”? This cannot be undone.</source>
        <translation>De lijst “{name}” verwijderen? Dit kun je niet terugdraaien.</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>Bestanden toevoegen</translation>
    </message>
    <message>
        <source>{list} - results</source>
        <translation>{list} - resultaten</translation>
    </message>
    <message>
        <source>Saved as a PDF, which you can print.</source>
        <translation>Opgeslagen als pdf. Die kun je afdrukken.</translation>
    </message>
    <message>
        <source>Delete the results of “{name}”? The files that you added stay where they are.</source>
        <translation>De resultaten van “{name}” verwijderen? De bestanden die je hebt toegevoegd blijven waar ze zijn.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>This table cannot be kept ({cause}). Save it as CSV.</source>
        <translation>Deze tabel kan niet worden bewaard ({cause}). Sla hem op als CSV.</translation>
    </message>
    <message>
        <source>Something went wrong in Gallows. Your saved games are not affected.</source>
        <translation>Er is iets misgegaan in Gallows. Met je opgeslagen spellen is niets gebeurd.</translation>
    </message>
    <message>
        <source>The details are in {file}.</source>
        <translation>De details staan in {file}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln woord</numerusform>
            <numerusform>%Ln woorden</numerusform>
        </translation>
    </message>
    <message>
        <source>blank</source>
        <translation>leeg</translation>
    </message>
    <message>
        <source>en</source>
        <comment>The code of the language of this translation.</comment>
        <translation>nl</translation>
    </message>
    <message>
        <source>Secret word</source>
        <translation>Geheim woord</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Eerste woordjes</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Dieren</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Eten</translation>
    </message>
    <message>
        <source>Countries</source>
        <translation>Landen</translation>
    </message>
    <message>
        <source>Sports</source>
        <translation>Sport</translation>
    </message>
    <message>
        <source>The body</source>
        <translation>Het lichaam</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Beroepen</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Natuur</translation>
    </message>
    <message>
        <source>School</source>
        <translation>School</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>Thuis</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Vervoer</translation>
    </message>
    <message>
        <source>Clothes</source>
        <translation>Kleding</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Muziek</translation>
    </message>
    <message>
        <source>space</source>
        <translation>spatie</translation>
    </message>
    <message>
        <source>Honest</source>
        <translation>Eerlijk</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>Hebberd</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>Meesterbrein</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Picks one word at the start and sticks to it.</source>
        <translation>Kiest aan het begin één woord en blijft daarbij.</translation>
    </message>
    <message>
        <source>Keeps the largest family of words that still fit.</source>
        <translation>Houdt de grootste familie van woorden die nog passen.</translation>
    </message>
    <message>
        <source>Thinks ahead, and keeps the family that costs you most.</source>
        <translation>Denkt vooruit, en houdt de familie die jou het meest kost.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stars</source>
        <translation>
            <numerusform>%Ln ster</numerusform>
            <numerusform>%Ln sterren</numerusform>
        </translation>
    </message>
    <message>
        <source>hit</source>
        <translation>raak</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>mis</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words, such as {names}</source>
        <translation>
            <numerusform>%Ln woord, zoals {names}</numerusform>
            <numerusform>%Ln woorden, zoals {names}</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for the best letter…</source>
        <translation>De beste letter wordt gezocht…</translation>
    </message>
    <message>
        <source>Let me think about {guess}…</source>
        <translation>Even nadenken over {guess}…</translation>
    </message>
    <message>
        <source>You already tried {guess}. That costs nothing.</source>
        <translation>Je hebt {guess} al geprobeerd. Dat kost niets.</translation>
    </message>
    <message>
        <source>Welcome back. Your game is as you left it.</source>
        <translation>Welkom terug. Je spel staat zoals je het achterliet.</translation>
    </message>
    <message>
        <source>Taken back. Play on.</source>
        <translation>Teruggenomen. Speel maar verder.</translation>
    </message>
    <message>
        <source>So you know it? Fill in the open tiles. A wrong word costs a life.</source>
        <translation>Weet je het al? Vul de lege vakjes in. Een fout woord kost een leven.</translation>
    </message>
    <message>
        <source>Fill in all the open tiles first.</source>
        <translation>Vul eerst alle lege vakjes in.</translation>
    </message>
    <message>
        <source>That goes with my word, but it is not the one. It costs nothing.</source>
        <translation>Dat hoort bij mijn woord, maar het is het niet. Het kost niets.</translation>
    </message>
    <message>
        <source>You typed {word}, which is too long. Erase what is too much.</source>
        <translation>Je typte {word}, en dat is te lang. Wis wat te veel is.</translation>
    </message>
    <message>
        <source>There is no tile left for the letter {guess}. Press Enter, or erase.</source>
        <translation>Er is geen vakje meer voor de {guess}. Druk op Enter, of wis een letter.</translation>
    </message>
    <message>
        <source>Guess a letter, then.</source>
        <translation>Raad dan maar een letter.</translation>
    </message>
    <message>
        <source>Is that your word? Then press Enter.</source>
        <translation>Is dat je woord? Druk dan op Enter.</translation>
    </message>
    <message>
        <source>The letter {guess} cannot go there: it already shows in all its places.</source>
        <translation>De {guess} kan daar niet: die staat al op al zijn plekken.</translation>
    </message>
    <message>
        <source>The letter {guess} cannot go there: I said that it is not in the word.</source>
        <translation>De {guess} kan daar niet: ik zei al dat die er niet in zit.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>Opgegeven</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>F5 reads out the game.</source>
        <translation>F5 leest het spel voor.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Het spel is afgelopen.</translation>
    </message>
    <message>
        <source>Esc clears the tiles.</source>
        <translation>Esc maakt de vakjes leeg.</translation>
    </message>
    <message>
        <source>Your word so far: {letters}</source>
        <translation>Je woord tot nu toe: {letters}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lives left</source>
        <translation>
            <numerusform>Nog %Ln leven</numerusform>
            <numerusform>Nog %Ln levens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Press {number} for {reply}: %Ln words</source>
        <translation>
            <numerusform>Druk op {number} voor {reply}: %Ln woord</numerusform>
            <numerusform>Druk op {number} voor {reply}: %Ln woorden</numerusform>
        </translation>
    </message>
    <message>
        <source>The arrow keys read their words.</source>
        <translation>De pijltjestoetsen lezen hun woorden voor.</translation>
    </message>
    <message>
        <source>I gave you the letter {guess}. It already shows in all its places.</source>
        <translation>De {guess} kreeg je van mij. Die staat al op al zijn plekken.</translation>
    </message>
    <message>
        <source>Par is the most misses that a perfect cheat can force on a perfect player.</source>
        <translation>Par is het hoogste aantal missers dat een perfecte valsspeler een perfecte speler kan laten maken.</translation>
    </message>
    <message>
        <source>Not {words}</source>
        <translation>Niet {words}</translation>
    </message>
    <message>
        <source>Tried and wrong: {guesses}</source>
        <translation>Geprobeerd en fout: {guesses}</translation>
    </message>
    <message>
        <source>In none of the words</source>
        <translation>In geen van de woorden</translation>
    </message>
    <message>
        <source>Its places: {places}</source>
        <translation>Op deze plekken: {places}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words to hide behind</source>
        <translation>
            <numerusform>Nog %Ln woord om achter te schuilen</numerusform>
            <numerusform>Nog %Ln woorden om achter te schuilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Cornered: 1 word left</source>
        <translation>In het nauw: nog 1 woord</translation>
    </message>
    <message>
        <source>One word, no tricks. Dog’s honour!</source>
        <translation>Eén woord, geen trucjes. Poot erop!</translation>
    </message>
    <message>
        <source>I have buried a word. Can you dig it up?</source>
        <translation>Ik heb een woord begraven. Graaf jij het op?</translation>
    </message>
    <message>
        <source>I chose my word first, fair and square.</source>
        <translation>Ik heb mijn woord al gekozen, heel eerlijk.</translation>
    </message>
    <message>
        <source>I am sitting on one word, and I will not move.</source>
        <translation>Ik zit op één woord, en ik blijf zitten.</translation>
    </message>
    <message>
        <source>My word is picked. I hope you find it!</source>
        <translation>Mijn woord is gekozen. Ik hoop dat je het vindt!</translation>
    </message>
    <message>
        <source>I fetched one word for you.</source>
        <translation>Ik heb één woord voor je gehaald.</translation>
    </message>
    <message>
        <source>No switching from me. Sniff it out!</source>
        <translation>Ik wissel niet. Snuffel maar!</translation>
    </message>
    <message>
        <source>I think before I answer. Do you think before you ask?</source>
        <translation>Ik denk na voor ik antwoord. Denk jij na voor je vraagt?</translation>
    </message>
    <message>
        <source>Take your time. I can stay up all night.</source>
        <translation>Neem de tijd. Ik blijf toch de hele nacht op.</translation>
    </message>
    <message>
        <source>I have read all of these words. Twice.</source>
        <translation>Ik heb al deze woorden gelezen. Twee keer.</translation>
    </message>
    <message>
        <source>Whoo dares to play me?</source>
        <translation>Oehoe, wie durft er tegen mij?</translation>
    </message>
    <message>
        <source>I keep the hardest words, not the most.</source>
        <translation>Ik houd de moeilijkste woorden, niet de meeste.</translation>
    </message>
    <message>
        <source>Good evening. Let the lesson begin.</source>
        <translation>Goedenavond. De les begint.</translation>
    </message>
    <message>
        <source>I can look behind me. I can also look ahead.</source>
        <translation>Ik kan achterom kijken. En ook vooruit.</translation>
    </message>
    <message>
        <source>Choose with care. I will.</source>
        <translation>Kies zorgvuldig. Dat doe ik ook.</translation>
    </message>
    <message>
        <source>My feathers are full of words.</source>
        <translation>Mijn veren zitten vol woorden.</translation>
    </message>
    <message>
        <source>Shall we see who is wiser?</source>
        <translation>Zullen we zien wie er wijzer is?</translation>
    </message>
    <message>
        <source>So many words, and they are all mine.</source>
        <translation>Zoveel woorden, en ze zijn allemaal van mij.</translation>
    </message>
    <message>
        <source>Why pick one word when I can keep them all?</source>
        <translation>Waarom één woord kiezen als ik ze allemaal kan houden?</translation>
    </message>
    <message>
        <source>My den has a lot of back doors.</source>
        <translation>Mijn hol heeft heel veel achterdeurtjes.</translation>
    </message>
    <message>
        <source>Back for more? So am I. I always want more.</source>
        <translation>Wil je meer? Ik ook. Ik wil altijd meer.</translation>
    </message>
    <message>
        <source>I have been collecting words all morning.</source>
        <translation>Ik heb de hele ochtend woorden verzameld.</translation>
    </message>
    <message>
        <source>Think you can outfox a fox?</source>
        <translation>Denk jij dat je slimmer bent dan een vos?</translation>
    </message>
    <message>
        <source>Hands off my words!</source>
        <translation>Blijf van mijn woorden af!</translation>
    </message>
    <message>
        <source>Ready? I have my running shoes on.</source>
        <translation>Klaar? Ik heb mijn renschoenen al aan.</translation>
    </message>
    <message>
        <source>I saw that coming.</source>
        <translation>Dat zag ik aankomen.</translation>
    </message>
    <message>
        <source>A small price to pay.</source>
        <translation>Dat heb ik er graag voor over.</translation>
    </message>
    <message>
        <source>Just as I planned.</source>
        <translation>Precies volgens plan.</translation>
    </message>
    <message>
        <source>I can do without that.</source>
        <translation>Dat kan ik wel missen.</translation>
    </message>
    <message>
        <source>That hurt a little, but it was worth it.</source>
        <translation>Dat deed even pijn, maar het was het waard.</translation>
    </message>
    <message>
        <source>Over the fence and away!</source>
        <translation>Over het hek en weg!</translation>
    </message>
    <message>
        <source>Correct: {word}. You pass the test.</source>
        <translation>Juist: {word}. Je bent geslaagd.</translation>
    </message>
    <message>
        <source>I weighed it, and no suits me best.</source>
        <translation>Ik heb erover nagedacht, en nee komt mij het best uit.</translation>
    </message>
    <message>
        <source>An interesting try.</source>
        <translation>Een aardige poging.</translation>
    </message>
    <message>
        <source>The hard ones stay with me.</source>
        <translation>De moeilijke blijven bij mij.</translation>
    </message>
    <message>
        <source>Do think again.</source>
        <translation>Denk nog maar eens na.</translation>
    </message>
    <message>
        <source>I slipped past that one.</source>
        <translation>Daar glipte ik mooi langs.</translation>
    </message>
    <message>
        <source>Not any more, at least!</source>
        <translation>Nu niet meer, tenminste!</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <translation>Te langzaam!</translation>
    </message>
    <message>
        <source>Out through the back door!</source>
        <translation>Weg door de achterdeur!</translation>
    </message>
    <message>
        <source>You only caught my tail.</source>
        <translation>Je had alleen mijn staart.</translation>
    </message>
    <message>
        <source>One more heart for me.</source>
        <translation>Weer een hartje voor mij.</translation>
    </message>
    <message>
        <source>Dodged it!</source>
        <translation>Ontweken!</translation>
    </message>
    <message>
        <source>You will have to be sneakier than that.</source>
        <translation>Je zult slimmer moeten zijn.</translation>
    </message>
    <message>
        <source>Wrong hole!</source>
        <translation>Verkeerd hol!</translation>
    </message>
    <message>
        <source>I felt the wind of that one.</source>
        <translation>Die ging rakelings langs me.</translation>
    </message>
    <message>
        <source>A hop, a skip, and I am gone.</source>
        <translation>Hup, en weg ben ik.</translation>
    </message>
    <message>
        <source>Was that your best shot?</source>
        <translation>Is dat alles wat je kunt?</translation>
    </message>
    <message>
        <source>I have played this game before.</source>
        <translation>Ik speel dit spel vaker.</translation>
    </message>
    <message>
        <source>Zig, zag!</source>
        <translation>Zig, zag!</translation>
    </message>
    <message>
        <source>Nothing there but paw prints.</source>
        <translation>Daar vind je alleen pootafdrukken.</translation>
    </message>
    <message>
        <source>Good try. Not good enough.</source>
        <translation>Goed geprobeerd. Net niet goed genoeg.</translation>
    </message>
    <message>
        <source>Now you see it, now you don’t.</source>
        <translation>Zo zie je het, zo is het weg.</translation>
    </message>
    <message>
        <source>You may have that one.</source>
        <translation>Die mag je hebben.</translation>
    </message>
    <message>
        <source>Hm. Not bad.</source>
        <translation>Hm. Niet slecht.</translation>
    </message>
    <message>
        <source>It may help you less than you think.</source>
        <translation>Misschien heb je er minder aan dan je denkt.</translation>
    </message>
    <message>
        <source>I shall allow it.</source>
        <translation>Vooruit dan maar.</translation>
    </message>
    <message>
        <source>My feathers are only a little ruffled.</source>
        <translation>Mijn veren zitten maar een beetje in de war.</translation>
    </message>
    <message>
        <source>I must think harder.</source>
        <translation>Ik moet harder nadenken.</translation>
    </message>
    <message>
        <source>Ouch, my words!</source>
        <translation>Au, mijn woorden!</translation>
    </message>
    <message>
        <source>Give those back!</source>
        <translation>Geef terug!</translation>
    </message>
    <message>
        <source>My pile is shrinking.</source>
        <translation>Mijn stapel wordt kleiner.</translation>
    </message>
    <message>
        <source>That stung.</source>
        <translation>Dat deed pijn.</translation>
    </message>
    <message>
        <source>Hey, I was saving those!</source>
        <translation>Hé, die was ik aan het sparen!</translation>
    </message>
    <message>
        <source>Grr. Good guess.</source>
        <translation>Grr. Goed geraden.</translation>
    </message>
    <message>
        <source>It is getting tight in here.</source>
        <translation>Het wordt hier krap.</translation>
    </message>
    <message>
        <source>You are on my trail.</source>
        <translation>Je bent me op het spoor.</translation>
    </message>
    <message>
        <source>Oh no. I am down to my last word!</source>
        <translation>O nee. Ik heb nog maar één woord!</translation>
    </message>
    <message>
        <source>One word left. Do you know it?</source>
        <translation>Nog één woord over. Weet je welk?</translation>
    </message>
    <message>
        <source>That leaves me just one word.</source>
        <translation>Nu houd ik maar één woord over.</translation>
    </message>
    <message>
        <source>I cannot dodge any more. One word is all I have.</source>
        <translation>Ik kan niet meer ontwijken. Ik heb nog maar één woord.</translation>
    </message>
    <message>
        <source>Gulp. No more switching for me.</source>
        <translation>Slik. Ik kan niet meer wisselen.</translation>
    </message>
    <message>
        <source>I am stuck with one word now. Can you find it?</source>
        <translation>Nu zit ik aan één woord vast. Kun jij het vinden?</translation>
    </message>
    <message>
        <source>Well done! It is {word}.</source>
        <translation>Goed zo! Het is {word}.</translation>
    </message>
    <message>
        <source>Yes, {word}! You found it.</source>
        <translation>Ja, {word}! Geraden!</translation>
    </message>
    <message>
        <source>You dug it up: {word}!</source>
        <translation>Je hebt het opgegraven: {word}!</translation>
    </message>
    <message>
        <source>That is it: {word}! My tail is wagging.</source>
        <translation>Dat is het: {word}! Ik kwispel ervan.</translation>
    </message>
    <message>
        <source>Good nose! It is {word}.</source>
        <translation>Goede neus! Het is {word}.</translation>
    </message>
    <message>
        <source>Hooray, {word}!</source>
        <translation>Hoera, {word}!</translation>
    </message>
    <message>
        <source>It is {word}. How annoying.</source>
        <translation>Het is {word}. Wat vervelend.</translation>
    </message>
    <message>
        <source>Very well: {word}. You have been studying.</source>
        <translation>Goed dan: {word}. Jij hebt geoefend.</translation>
    </message>
    <message>
        <source>Yes, {word}. I must go and think about this.</source>
        <translation>Ja, {word}. Hier moet ik eens over nadenken.</translation>
    </message>
    <message>
        <source>I bow to you. It is {word}.</source>
        <translation>Ik maak een buiging. Het is {word}.</translation>
    </message>
    <message>
        <source>All that planning, and you still found {word}.</source>
        <translation>Al die plannen, en toch vond je {word}.</translation>
    </message>
    <message>
        <source>You got me! It is {word}.</source>
        <translation>Je hebt me te pakken! Het is {word}.</translation>
    </message>
    <message>
        <source>Nowhere left to hide. Yes, it is {word}.</source>
        <translation>Ik kan nergens meer heen. Ja, het is {word}.</translation>
    </message>
    <message>
        <source>All right, all right: {word}. Again?</source>
        <translation>Goed dan: {word}. Nog een keer?</translation>
    </message>
    <message>
        <source>You took every word but {word}!</source>
        <translation>Je pakte al mijn woorden af, op {word} na!</translation>
    </message>
    <message>
        <source>Caught by the tail! It is {word}.</source>
        <translation>Bij mijn staart gepakt! Het is {word}.</translation>
    </message>
    <message>
        <source>Fine, have {word}. I never liked it anyway.</source>
        <translation>Goed, neem {word} maar. Ik vond er toch niks aan.</translation>
    </message>
    <message>
        <source>My last word, {word}, and now that is gone too.</source>
        <translation>Mijn laatste woord, {word}, en nu is dat ook weg.</translation>
    </message>
    <message>
        <source>Outfoxed! It is {word}.</source>
        <translation>Je was me te slim af! Het is {word}.</translation>
    </message>
    <message>
        <source>What? You found {word} under par! How did you do that?</source>
        <translation>Wat? Je vond {word} onder par! Hoe deed je dat?</translation>
    </message>
    <message>
        <source>Under par! I will be dreaming of {word} for weeks.</source>
        <translation>Onder par! Ik ga nog weken van {word} dromen.</translation>
    </message>
    <message>
        <source>It is {word}, and under par too. Tell nobody!</source>
        <translation>Het is {word}, en nog onder par ook. Niet doorvertellen!</translation>
    </message>
    <message>
        <source>Eeny, meeny, miny… {word}!</source>
        <translation>Iene, miene, mutte… {word}!</translation>
    </message>
    <message>
        <source>Words to spare! I will take {word}.</source>
        <translation>Woorden genoeg! Ik neem {word}.</translation>
    </message>
    <message>
        <source>Which one looks tastiest? {word}!</source>
        <translation>Welk woord ziet er het lekkerst uit? {word}!</translation>
    </message>
    <message>
        <source>Oh, you want a word? Have {word}.</source>
        <translation>O, wil je een woord? Hier: {word}.</translation>
    </message>
    <message>
        <source>The word was {word}.</source>
        <translation>Het woord was {word}.</translation>
    </message>
    <message>
        <source>It was {word}. Better luck next time!</source>
        <translation>Het was {word}. Volgende keer beter!</translation>
    </message>
    <message>
        <source>I was hiding {word}. Good try!</source>
        <translation>Ik had {word} verstopt. Goed geprobeerd!</translation>
    </message>
    <message>
        <source>Here it is: {word}. Shall we go again?</source>
        <translation>Hier is het: {word}. Nog een keer?</translation>
    </message>
    <message>
        <source>Phew! I had only {word} left.</source>
        <translation>Pfoe! Ik had alleen {word} nog.</translation>
    </message>
    <message>
        <source>You had me cornered on {word}, and I got away.</source>
        <translation>Ik zat klem met {word}, en toch kwam ik weg.</translation>
    </message>
    <message>
        <source>Saved by {word}, my very last word.</source>
        <translation>Gered door {word}, mijn allerlaatste woord.</translation>
    </message>
    <message>
        <source>That was close. It was {word}.</source>
        <translation>Dat scheelde weinig. Het was {word}.</translation>
    </message>
    <message>
        <source>I believe I shall choose {word}.</source>
        <translation>Ik denk dat ik {word} kies.</translation>
    </message>
    <message>
        <source>Let us call it {word}. Class is over.</source>
        <translation>Laten we het op {word} houden. De les is voorbij.</translation>
    </message>
    <message>
        <source>Of those that remain, I prefer {word}.</source>
        <translation>Van wat er over is, heb ik het liefst {word}.</translation>
    </message>
    <message>
        <source>Time to decide at last: {word}.</source>
        <translation>Tijd om eindelijk te kiezen: {word}.</translation>
    </message>
    <message>
        <source>Now I will pick a word: {word}!</source>
        <translation>Nu pas kies ik een woord: {word}!</translation>
    </message>
    <message>
        <source>Let’s say it was… {word}!</source>
        <translation>Dan kies ik… {word}!</translation>
    </message>
    <message>
        <source>I have picked a word, and I will stick to it.</source>
        <translation>Ik heb een woord gekozen, en daar blijf ik bij.</translation>
    </message>
    <message>
        <source>Only one of my words fits, so I cannot cheat this time.</source>
        <translation>Er past maar één van mijn woorden, dus nu kan ik niet valsspelen.</translation>
    </message>
    <message>
        <source>I have not picked a word. I keep switching to dodge your letters, but I never lie.</source>
        <translation>Ik heb geen woord gekozen. Ik wissel steeds om je letters te ontwijken, maar ik lieg nooit.</translation>
    </message>
    <message>
        <source>Catch me if you can.</source>
        <translation>Pak me dan, als je kan.</translation>
    </message>
    <message>
        <source>I have more than one word up my sleeve.</source>
        <translation>Ik heb meer dan één woord achter de hand.</translation>
    </message>
    <message>
        <source>Let’s see you corner me.</source>
        <translation>Krijg mij maar eens in het nauw.</translation>
    </message>
    <message>
        <source>Which word will it be? Even I do not know yet.</source>
        <translation>Welk woord wordt het? Dat weet ik zelf nog niet eens.</translation>
    </message>
    <message>
        <source>With so few lives, you will need luck.</source>
        <translation>Met zo weinig levens heb je geluk nodig.</translation>
    </message>
    <message>
        <source>I do not have {guess}: this list is spelt the American way.</source>
        <translation>{guess} heb ik niet: deze lijst heeft de Amerikaanse spelling.</translation>
    </message>
    <message>
        <source>{guess} is a form of another word. I only use the simplest form.</source>
        <translation>{guess} is een vorm van een ander woord. Ik gebruik alleen de gewone vorm.</translation>
    </message>
    <message>
        <source>I will give you the letter {guess}.</source>
        <translation>De {guess} krijg je van mij.</translation>
    </message>
    <message>
        <source>No, it is not {guess}.</source>
        <translation>Nee, het is niet {guess}.</translation>
    </message>
    <message>
        <source>No {guess}.</source>
        <translation>Geen {guess}.</translation>
    </message>
    <message>
        <source>Yes, the letter {guess} is in it.</source>
        <translation>Ja, de {guess} zit erin.</translation>
    </message>
    <message>
        <source>Yes, the letter {guess} is in it twice.</source>
        <translation>Ja, de {guess} zit er twee keer in.</translation>
    </message>
    <message numerus="yes">
        <source>Yes, the letter {guess} is in it %Ln times.</source>
        <translation>
            <numerusform>Ja, de {guess} zit er %Ln keer in.</numerusform>
            <numerusform>Ja, de {guess} zit er %Ln keer in.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not any more!</source>
        <translation>Nu niet meer!</translation>
    </message>
    <message>
        <source>Now you have me cornered: only one word is left!</source>
        <translation>Nu zit ik in het nauw: ik heb nog maar één woord!</translation>
    </message>
    <message>
        <source>I had no way out.</source>
        <translation>Ik kon er niet onderuit.</translation>
    </message>
    <message>
        <source>None of my words has it.</source>
        <translation>Die zit in geen van mijn woorden.</translation>
    </message>
    <message>
        <source>Try {letter}. It is in every word that still fits, so it cannot miss.</source>
        <translation>Probeer de {letter}. Die zit in elk woord dat nog past, dus die kan niet mis zijn.</translation>
    </message>
    <message>
        <source>I do not have {guess}: Britain and America spell it differently.</source>
        <translation>Ik heb {guess} niet: Britten en Amerikanen schrijven het verschillend.</translation>
    </message>
    <message>
        <source>{guess} is a real word, but not one of my everyday words.</source>
        <translation>{guess} bestaat wel, maar hoort niet bij mijn alledaagse woorden.</translation>
    </message>
    <message>
        <source>I do not have {guess}.</source>
        <translation>Ik heb {guess} niet.</translation>
    </message>
    <message>
        <source>That costs nothing.</source>
        <translation>Dat kost niets.</translation>
    </message>
    <message>
        <source>Try {letter}. It is in {some} of the {all} words that fit.</source>
        <translation>Probeer de {letter}. Die zit in {some} van de {all} woorden die passen.</translation>
    </message>
    <message>
        <source>Follow the hints and you are sure to win.</source>
        <translation>Volg de hints, dan win je zeker.</translation>
    </message>
    <message>
        <source>Even so, you will need luck to win.</source>
        <translation>Toch heb je geluk nodig om te winnen.</translation>
    </message>
    <message>
        <source>That may or may not be enough to win.</source>
        <translation>Misschien is dat genoeg om te winnen, misschien niet.</translation>
    </message>
    <message>
        <source>Guess a letter.</source>
        <translation>Raad een letter.</translation>
    </message>
    <message>
        <source>Looking for the best play…</source>
        <translation>De beste zetten worden gezocht…</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Woorden</translation>
    </message>
    <message>
        <source>That was the word.</source>
        <translation>Dat was het woord.</translation>
    </message>
    <message>
        <source>That was not the word it had picked.</source>
        <translation>Dat was niet het woord dat hij had gekozen.</translation>
    </message>
    <message>
        <source>It dropped {guess}, and kept {kept}.</source>
        <translation>Hij liet {guess} vallen, en hield {kept}.</translation>
    </message>
    <message>
        <source>Its only word was {kept}.</source>
        <translation>Zijn enige woord was {kept}.</translation>
    </message>
    <message>
        <source>No word that was left had the letter {guess}.</source>
        <translation>In geen van de overgebleven woorden zat een {guess}.</translation>
    </message>
    <message>
        <source>Every word that was left had the letter {guess} just there.</source>
        <translation>Elk overgebleven woord had precies daar een {guess}.</translation>
    </message>
    <message>
        <source>The word it had picked has the letter {guess}. That left {kept}.</source>
        <translation>In het woord dat hij had gekozen zit een {guess}. Daarna had hij nog {kept}.</translation>
    </message>
    <message>
        <source>The letter {guess} is in {having}, but not in the word it had picked.</source>
        <translation>De {guess} zit in {having}, maar niet in het woord dat hij had gekozen.</translation>
    </message>
    <message>
        <source>It gave you the letter {guess}, and kept {kept}.</source>
        <translation>Hij gaf je de {guess}, en hield {kept}.</translation>
    </message>
    <message>
        <source>The letter {guess} was in {having}, but not all in one place. It kept {kept}.</source>
        <translation>De {guess} zat in {having}, maar niet overal op dezelfde plek. Hij hield {kept}.</translation>
    </message>
    <message>
        <source>The letter {guess} would have found {having}. It kept {kept}.</source>
        <translation>De {guess} was raak geweest in {having}. Hij hield {kept}.</translation>
    </message>
    <message>
        <source>No guess was better.</source>
        <translation>Beter kon niet.</translation>
    </message>
    <message>
        <source>Only one word still fitted.</source>
        <translation>Er paste nog maar één woord.</translation>
    </message>
    <message>
        <source>This guess cost you a sure win. The letter {best} would have kept it.</source>
        <translation>Tot deze beurt kon je zeker winnen, met de {best}.</translation>
    </message>
    <message>
        <source>The letter {best} was safer, by one life.</source>
        <translation>De {best} was veiliger: dat scheelt een leven.</translation>
    </message>
    <message>
        <source>The game ended before the first guess.</source>
        <translation>Het spel eindigde vóór de eerste letter.</translation>
    </message>
    <message numerus="yes">
        <source>Looking for the one word that fitted, {word}, cost you %Ln misses.</source>
        <translation>
            <numerusform>Zoeken naar het enige woord dat paste, {word}, kostte je %Ln misser.</numerusform>
            <numerusform>Zoeken naar het enige woord dat paste, {word}, kostte je %Ln missers.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every guess was a best one.</source>
        <translation>Geen enkele beurt had beter gekund.</translation>
    </message>
    <message>
        <source>No better guess was found.</source>
        <translation>Er is geen betere beurt gevonden.</translation>
    </message>
    <message>
        <source>Guess {count} ({guess}) was your riskiest.</source>
        <translation>Bij beurt {count} ({guess}) nam je het meeste risico.</translation>
    </message>
    <message>
        <source>Guess {count} ({guess}) cost you most.</source>
        <translation>Beurt {count} ({guess}) kostte je het meest.</translation>
    </message>
    <message>
        <source>The letter {best} was in {some} of the {all} words</source>
        <translation>De {best} zat in {some} van de {all} woorden</translation>
    </message>
    <message>
        <source>It was in {few} of the {all} words. The letter {best} was in {some}</source>
        <translation>Die letter zat in {few} van de {all} woorden. De {best} zat in {some}</translation>
    </message>
    <message>
        <source>It was in none of the {all} words. The letter {best} was in {some}</source>
        <translation>Die letter zat in geen van de {all} woorden. De {best} zat in {some}</translation>
    </message>
    <message>
        <source>, such as {examples}.</source>
        <translation>, zoals {examples}.</translation>
    </message>
    <message>
        <source>What counts is that a no to {best} leaves words that are easier to find.</source>
        <translation>Het gaat erom dat er na een nee op de {best} makkelijkere woorden overblijven.</translation>
    </message>
    <message>
        <source>You gave up, but you could still have won.</source>
        <translation>Je gaf op, maar je had nog kunnen winnen.</translation>
    </message>
    <message>
        <source>You could have won.</source>
        <translation>Je had kunnen winnen.</translation>
    </message>
    <message>
        <source>There never was a sure win: a perfect cheat beats every way of playing.</source>
        <translation>Zeker winnen kon nooit: een perfecte valsspeler wint hier altijd.</translation>
    </message>
    <message>
        <source>No sure win was found, though there may have been one.</source>
        <translation>Misschien kon je zeker winnen, maar dat is niet bewezen.</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>met hulp</translation>
    </message>
    <message>
        <source>without help</source>
        <translation>zonder hulp</translation>
    </message>
    <message>
        <source>second try</source>
        <translation>tweede poging</translation>
    </message>
    <message>
        <source>Play the same game with the code {code}</source>
        <translation>Speel hetzelfde spel met de code {code}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln letters</source>
        <translation>
            <numerusform>%Ln letter</numerusform>
            <numerusform>%Ln letters</numerusform>
        </translation>
    </message>
    <message>
        <source>misses: {misses}/{lives}</source>
        <translation>missers: {misses}/{lives}</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Makkelijk</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normaal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Moeilijk</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Precies</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Zelf kiezen</translation>
    </message>
    <message>
        <source>Most games are won.</source>
        <translation>De meeste spellen win je.</translation>
    </message>
    <message>
        <source>A close game.</source>
        <translation>Een spannend spel.</translation>
    </message>
    <message>
        <source>Hard, but you can always win.</source>
        <translation>Moeilijk, maar winnen kan altijd.</translation>
    </message>
    <message>
        <source>Plenty of lives.</source>
        <translation>Ruim genoeg levens.</translation>
    </message>
    <message>
        <source>Few lives, but always enough to win.</source>
        <translation>Weinig levens, maar altijd genoeg om te winnen.</translation>
    </message>
    <message>
        <source>Just enough lives for a perfect player.</source>
        <translation>Net genoeg levens voor een perfecte speler.</translation>
    </message>
    <message>
        <source>Whether that is enough to be sure of a win depends on the word.</source>
        <translation>Of dat genoeg is om zeker te winnen, hangt van het woord af.</translation>
    </message>
    <message>
        <source>Enough lives for a close game.</source>
        <translation>Genoeg levens voor een spannend spel.</translation>
    </message>
    <message>
        <source>With best play, you are sure to win.</source>
        <translation>Als je perfect speelt, win je zeker.</translation>
    </message>
    <message>
        <source>Against a perfect cheat, you cannot win.</source>
        <translation>Van een perfecte valsspeler kun je niet winnen.</translation>
    </message>
    <message>
        <source>It is not known whether you can be sure to win.</source>
        <translation>Het is niet bekend of je zeker kunt winnen.</translation>
    </message>
    <message numerus="yes">
        <source>A perfect cheat makes a perfect player miss %Ln times.</source>
        <translation>
            <numerusform>Een perfecte valsspeler laat een perfecte speler %Ln keer missen.</numerusform>
            <numerusform>Een perfecte valsspeler laat een perfecte speler %Ln keer missen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A perfect cheat makes a perfect player miss {least} to {most} times.</source>
        <translation>Een perfecte valsspeler laat een perfecte speler {least} tot {most} keer missen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lives.</source>
        <translation>
            <numerusform>%Ln leven.</numerusform>
            <numerusform>%Ln levens.</numerusform>
        </translation>
    </message>
    <message>
        <source>It did not choose: it kept the word it picked at the start.</source>
        <translation>Hij koos niet: hij hield het woord van het begin.</translation>
    </message>
    <message>
        <source>It had no choice.</source>
        <translation>Hij had geen keus.</translation>
    </message>
    <message>
        <source>Of the largest, it kept one that shows the fewest letters.</source>
        <translation>Van de grootste hield hij er een die de minste letters toont.</translation>
    </message>
    <message>
        <source>It kept the largest.</source>
        <translation>Hij hield de grootste.</translation>
    </message>
    <message>
        <source>Only one word is left, so there is nothing to split.</source>
        <translation>Er is nog maar één woord, dus er valt niets te verdelen.</translation>
    </message>
    <message>
        <source>All {words} give the same answer to {guess}.</source>
        <translation>Alle {words} geven hetzelfde antwoord op {guess}.</translation>
    </message>
    <message numerus="yes">
        <source>Trying {guess} would split the {words} into %Ln families.</source>
        <translation>
            <numerusform>Met {guess} zou je de {words} verdelen in %Ln familie.</numerusform>
            <numerusform>Met {guess} zou je de {words} verdelen in %Ln families.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trying {guess} split the {words} into %Ln families.</source>
        <translation>
            <numerusform>Met {guess} verdeelde je de {words} in %Ln familie.</numerusform>
            <numerusform>Met {guess} verdeelde je de {words} in %Ln families.</numerusform>
        </translation>
    </message>
    <message>
        <source>Point at a key to try another.</source>
        <translation>Wijs een toets aan om een andere te proberen.</translation>
    </message>
    <message>
        <source>Greedy would have kept {pattern}, with {words}. That also forces {largest}.</source>
        <translation>Hebberd had {pattern} gehouden, met {words}. Dat kost je ook {largest}.</translation>
    </message>
    <message>
        <source>Greedy would have kept {pattern}, with {words}, and forced {largest}. This one forces {chosen}.</source>
        <translation>Hebberd had {pattern} gehouden, met {words}, en dat had je {largest} gekost. Deze kost je {chosen}.</translation>
    </message>
    <message>
        <source>It kept the miss, which took your last life.</source>
        <translation>Hij hield de misser, die je laatste leven kostte.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln misses</source>
        <translation>
            <numerusform>%Ln misser</numerusform>
            <numerusform>%Ln missers</numerusform>
        </translation>
    </message>
    <message>
        <source>{least} to {most} misses</source>
        <translation>{least} tot {most} missers</translation>
    </message>
    <message>
        <source>It looked ahead, and judged the largest to be hardest.</source>
        <translation>Hij dacht vooruit, en vond de grootste het lastigst.</translation>
    </message>
    <message>
        <source>It looked ahead, and kept a smaller one.</source>
        <translation>Hij dacht vooruit, en hield een kleinere.</translation>
    </message>
    <message>
        <source>forces {misses}</source>
        <translation>kost {misses}</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>gehouden</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespeeld</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Puzzel {number}</translation>
    </message>
    <message>
        <source>Solid green is a win on the day itself. Only those count for your streak.</source>
        <translation>Helemaal groen is gewonnen op de dag zelf. Alleen dat telt voor je reeks.</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Niet opgelost</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Opgelost</translation>
    </message>
    <message>
        <source>Solved at the first try</source>
        <translation>In één keer opgelost</translation>
    </message>
    <message>
        <source>Solid green is solved at the first try. Each language has its own set of puzzles.</source>
        <translation>Helemaal groen is in één keer opgelost. Elke taal heeft haar eigen puzzels.</translation>
    </message>
    <message>
        <source>Old puzzles that you solved</source>
        <translation>Oude puzzels die je hebt opgelost</translation>
    </message>
    <message>
        <source>won on the day</source>
        <translation>gewonnen op de dag zelf</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Vooruitgang</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Reeks</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Beste reeks</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wanneer</translation>
    </message>
    <message>
        <source>{place} of {count}</source>
        <translation>{place} van {count}</translation>
    </message>
    <message>
        <source>{result} (tried {typed})</source>
        <translation>{result} (probeerde {typed})</translation>
    </message>
    <message>
        <source>help</source>
        <translation>hulp</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Right at once</source>
        <translation>In één keer goed</translation>
    </message>
    <message>
        <source>You found {word}, with some help.</source>
        <translation>Je vond {word}, met wat hulp.</translation>
    </message>
    <message numerus="yes">
        <source>You found {word}, with %Ln misses.</source>
        <translation>
            <numerusform>Je vond {word}, met %Ln misser.</numerusform>
            <numerusform>Je vond {word}, met %Ln missers.</numerusform>
        </translation>
    </message>
    <message>
        <source>You found {word} without a single miss!</source>
        <translation>Je vond {word} zonder één misser!</translation>
    </message>
    <message>
        <source>Almost! In {typed}, only an accent is wrong.</source>
        <translation>Bijna! In {typed} is alleen een accent fout.</translation>
    </message>
    <message>
        <source>It is not {typed}. That has too many letters: {letters}</source>
        <translation>Het is niet {typed}. Dat heeft te veel letters: {letters}</translation>
    </message>
    <message>
        <source>It is not {typed}. These letters were right: {letters}</source>
        <translation>Het is niet {typed}. Deze letters waren goed: {letters}</translation>
    </message>
    <message>
        <source>It is not {typed}. None of its letters was in the right place.</source>
        <translation>Het is niet {typed}. Geen enkele letter stond op de goede plek.</translation>
    </message>
    <message>
        <source>The teams are level, at {points}.</source>
        <translation>De teams staan gelijk, op {points}.</translation>
    </message>
    <message>
        <source>Well played, both teams!</source>
        <translation>Goed gespeeld, allebei de teams!</translation>
    </message>
    <message>
        <source>Found!</source>
        <translation>Gevonden!</translation>
    </message>
    <message>
        <source>{team} wins, {most} to {least}!</source>
        <translation>Winst voor {team}, met {most} tegen {least}!</translation>
    </message>
    <message>
        <source>{team} leads, {most} to {least}.</source>
        <translation>Voorsprong voor {team}: {most} tegen {least}.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Woord</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Omschrijving</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Gemist</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categorie</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notitie</translation>
    </message>
    <message>
        <source>ticked</source>
        <translation>aangevinkt</translation>
    </message>
    <message>
        <source>not ticked</source>
        <translation>niet aangevinkt</translation>
    </message>
    <message>
        <source>This row has no word yet.</source>
        <translation>In deze rij staat nog geen woord.</translation>
    </message>
    <message>
        <source>An earlier row is just the same, so this one is not played again.</source>
        <translation>Een eerdere rij is precies hetzelfde, dus deze wordt niet nog eens gespeeld.</translation>
    </message>
    <message>
        <source>+ Type a new word here</source>
        <translation>+ Typ hier een nieuw woord</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Missers</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Getypt</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lijst</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Hoe heet je?</translation>
    </message>
    <message>
        <source>Hello, {name}!</source>
        <translation>Hallo, {name}!</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Speler</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nieuwe speler</translation>
    </message>
    <message>
        <source>Removed. You can bring this player back under Removed.</source>
        <translation>Weggehaald. Bij Weggehaald kun je deze speler terughalen.</translation>
    </message>
    <message>
        <source>Saved: {name}</source>
        <translation>Opgeslagen: {name}</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Typ eerst een naam.</translation>
    </message>
    <message>
        <source>A removed player has this name. You can bring that player back.</source>
        <translation>Een weggehaalde speler heet al zo. Je kunt die speler terughalen.</translation>
    </message>
    <message>
        <source>Another player has this name. Add a letter of your last name.</source>
        <translation>Een andere speler heet al zo. Zet er een letter van je achternaam bij.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Tegenstander</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Woordenlijst</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Uitslag</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Niet afgemaakt</translation>
    </message>
    <message>
        <source>You can play on, but games cannot be saved in {folder}: {cause}.</source>
        <translation>Je kunt doorspelen, maar spellen kunnen niet worden opgeslagen in {folder}: {cause}.</translation>
    </message>
    <message>
        <source>Your saved games are from a newer version of Gallows, and are left as they are. You can play, but this version will not save.</source>
        <translation>Je opgeslagen spellen zijn van een nieuwere versie van Gallows, en blijven zoals ze zijn. Je kunt spelen, maar deze versie slaat niets op.</translation>
    </message>
    <message numerus="yes">
        <source>The file of saved games was damaged. %Ln games could be rescued, and the old file is kept as {file}.</source>
        <translation>
            <numerusform>Het bestand met opgeslagen spellen was beschadigd. %Ln spel kon worden gered, en het oude bestand is opgeslagen als {file}.</numerusform>
            <numerusform>Het bestand met opgeslagen spellen was beschadigd. %Ln spellen konden worden gered, en het oude bestand is opgeslagen als {file}.</numerusform>
        </translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>de schijf is vol</translation>
    </message>
    <message>
        <source>another program has locked the file</source>
        <translation>een ander programma heeft het bestand vergrendeld</translation>
    </message>
    <message>
        <source>the disk or the network gave an error</source>
        <translation>de schijf of het netwerk gaf een fout</translation>
    </message>
    <message>
        <source>writing there is not allowed</source>
        <translation>schrijven mag daar niet</translation>
    </message>
    <message>
        <source>Another Gallows window has also played on in this game. Both games are kept, each on its own.</source>
        <translation>Een ander Gallows-venster heeft ook in dit spel doorgespeeld. Beide spellen worden apart opgeslagen.</translation>
    </message>
    <message>
        <source>A saved game is damaged and cannot be opened. The others are kept.</source>
        <translation>Een opgeslagen spel is beschadigd en kan niet worden geopend. De andere zijn er nog.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Speelbord</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Toetsenbord</translation>
    </message>
    <message>
        <source>Gallows, {misses} of {lives} parts drawn</source>
        <translation>Galg, {misses} van {lives} delen getekend</translation>
    </message>
    <message>
        <source>Lives: {left} of {lives}</source>
        <translation>Levens: {left} van {lives}</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>hint</translation>
    </message>
    <message>
        <source>Snowman, {misses} of {lives} parts melted</source>
        <translation>Sneeuwpop, {misses} van {lives} delen gesmolten</translation>
    </message>
    <message>
        <source>Word: {pattern}</source>
        <translation>Woord: {pattern}</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nieuw spel</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Spelvorm</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>More lists…</source>
        <translation>Meer lijsten…</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Allemaal samen</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>Twee teams</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spelers</translation>
    </message>
    <message>
        <source>Team Fox</source>
        <translation>Team Vos</translation>
    </message>
    <message>
        <source>Team Owl</source>
        <translation>Team Uil</translation>
    </message>
    <message>
        <source>First team</source>
        <translation>Eerste team</translation>
    </message>
    <message>
        <source>Second team</source>
        <translation>Tweede team</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>Geef</translation>
    </message>
    <message>
        <source>Small letters</source>
        <translation>Kleine letters</translation>
    </message>
    <message>
        <source>The clue</source>
        <translation>De omschrijving</translation>
    </message>
    <message>
        <source>Clue if asked</source>
        <translation>Op verzoek</translation>
    </message>
    <message>
        <source>A short look</source>
        <translation>Even kijken</translation>
    </message>
    <message>
        <source>The sound</source>
        <translation>Het geluid</translation>
    </message>
    <message>
        <source>The meaning</source>
        <translation>De betekenis</translation>
    </message>
    <message>
        <source>To guess</source>
        <translation>Te raden</translation>
    </message>
    <message>
        <source>All {words}</source>
        <translation>Alle {words}</translation>
    </message>
    <message>
        <source>Words like “{word}”</source>
        <translation>Woorden als “{word}”</translation>
    </message>
    <message>
        <source>Number of lives</source>
        <translation>Aantal levens</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Lengte</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Meer opties</translation>
    </message>
    <message>
        <source>Set as homework…</source>
        <translation>Als huiswerk geven…</translation>
    </message>
    <message>
        <source>F5 reads the choices, and Enter starts the game.</source>
        <translation>F5 leest de keuzes voor, en Enter start het spel.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Bestand openen…</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Lijsten</translation>
    </message>
    <message>
        <source>Other languages</source>
        <translation>Andere talen</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Verwijderd</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bewerken</translation>
    </message>
    <message>
        <source>Edit {list}</source>
        <translation>{list} bewerken</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Terughalen</translation>
    </message>
    <message>
        <source>Delete for good…</source>
        <translation>Echt wissen…</translation>
    </message>
    <message>
        <source>NOT saved</source>
        <translation>NIET opgeslagen</translation>
    </message>
    <message>
        <source>Play a code</source>
        <translation>Een code spelen</translation>
    </message>
    <message>
        <source>Type a friend’s code, or paste their whole message, to play the same game.</source>
        <translation>Typ de code van een vriend, of plak het hele berichtje, en speel hetzelfde spel.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginnen</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Willekeurig</translation>
    </message>
    <message>
        <source>Check the word list</source>
        <translation>Woordenlijst nakijken</translation>
    </message>
    <message>
        <source>Each line is one word or phrase</source>
        <translation>Elke regel is één woord of zin</translation>
    </message>
    <message>
        <source>The first row is a header</source>
        <translation>De eerste rij is een kopregel</translation>
    </message>
    <message>
        <source>Leave out names and other words with a capital</source>
        <translation>Namen en andere woorden met een hoofdletter weglaten</translation>
    </message>
    <message>
        <source>Leave out the clues</source>
        <translation>Omschrijvingen weglaten</translation>
    </message>
    <message>
        <source>Keep the phrases of a very long list</source>
        <translation>De zinnen van een heel lange lijst houden</translation>
    </message>
    <message>
        <source>Use this list</source>
        <translation>Deze lijst gebruiken</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Meer</translation>
    </message>
    <message>
        <source>Copy to my lists</source>
        <translation>Naar mijn lijsten kopiëren</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Codering</translation>
    </message>
    <message>
        <source>C&amp;olumn</source>
        <translation>&amp;Kolom</translation>
    </message>
    <message>
        <source>La&amp;yout</source>
        <translation>&amp;Indeling</translation>
    </message>
    <message>
        <source>{examples} and more</source>
        <translation>{examples} en meer</translation>
    </message>
    <message numerus="yes">
        <source>At the end of the list are %Ln rows that were left out: {examples}. Tick them to put them back.</source>
        <translation>
            <numerusform>Onderaan de lijst staat %Ln rij die is weggelaten: {examples}. Vink die aan om hem terug te zetten.</numerusform>
            <numerusform>Onderaan de lijst staan %Ln rijen die zijn weggelaten: {examples}. Vink ze aan om ze terug te zetten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln entries:</source>
        <translation>
            <numerusform>%Ln item overgeslagen:</numerusform>
            <numerusform>%Ln items overgeslagen:</numerusform>
        </translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Het spel</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Laten zien</translation>
    </message>
    <message>
        <source>bear boat coat goat</source>
        <comment>Four words of four letters. Only the first has an E.</comment>
        <translation>beer boot noot poot</translation>
    </message>
    <message>
        <source>Guess a letter</source>
        <translation>Raad een letter</translation>
    </message>
    <message>
        <source>A wrong letter costs a life. But your opponent has not picked a word: it keeps many up its sleeve.</source>
        <translation>Een foute letter kost een leven. Maar je tegenstander heeft geen woord gekozen: hij houdt er veel achter de hand.</translation>
    </message>
    <message>
        <source>It never lies: some word always fits all that it has said. Know the word? Say it.</source>
        <translation>Hij liegt nooit: er past altijd een woord bij alles wat hij zei. Weet je het woord? Zeg het.</translation>
    </message>
    <message>
        <source>Win at par or under for three stars, and at most two over for two.</source>
        <translation>Win op of onder par voor drie sterren, en hooguit twee erboven voor twee.</translation>
    </message>
    <message>
        <source>It dodges</source>
        <translation>Hij ontwijkt je</translation>
    </message>
    <message>
        <source>You try E. It drops the word with an E, and says: “No E!”</source>
        <translation>Jij probeert de E. Hij laat het woord met een E vallen, en zegt: “Geen E!”</translation>
    </message>
    <message>
        <source>Corner it</source>
        <translation>Drijf hem in het nauw</translation>
    </message>
    <message>
        <source>Each dodge leaves it fewer words. With one word left, it cannot dodge any more.</source>
        <translation>Elke keer houdt hij minder woorden over. Met nog één woord kan hij geen kant meer op.</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Sneltoetsen</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Speluitleg</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Versie {version}</translation>
    </message>
    <message>
        <source>Made with Python and with Qt for Python {version}, which is under the LGPL.</source>
        <translation>Gemaakt met Python en met Qt for Python {version}, dat onder de LGPL valt.</translation>
    </message>
    <message>
        <source>Words from SCOWL and OpenTaal, some meanings from WordNet, and the font Inter.</source>
        <translation>Woorden van SCOWL en OpenTaal, een deel van de betekenissen van WordNet, en het lettertype Inter.</translation>
    </message>
    <message>
        <source>The hangman that cheats, but never lies.</source>
        <translation>Het galgje dat valsspeelt, maar nooit liegt.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenties</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>These are the licences of parts that others made: Qt, the font and the words. A download of Gallows has those of all its parts in the folder “notices”.</source>
        <translation>Dit zijn de licenties van onderdelen die anderen hebben gemaakt: Qt, het lettertype en de woorden. Bij een download van Gallows staan die van alle onderdelen in de map “notices”.</translation>
    </message>
    <message>
        <source>About Gallows</source>
        <translation>Over Gallows</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistieken</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Eerdere spellen</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Wissen…</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Huiswerk</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Bestanden erbij…</translation>
    </message>
    <message>
        <source>To set homework, choose Practice and press Set as homework. When your pupils hand it in, drop their files on this window.</source>
        <translation>Kies Oefenen en druk op Als huiswerk geven. Sleep de bestanden die je leerlingen inleveren naar dit venster.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Uitslagen</translation>
    </message>
    <message>
        <source>Hardest: {words}</source>
        <translation>Het moeilijkst: {words}</translation>
    </message>
    <message>
        <source>Everyone got every word right!</source>
        <translation>Iedereen had alle woorden goed!</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Afdrukken…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Verwijderen…</translation>
    </message>
    <message>
        <source>Practise the hardest</source>
        <translation>De moeilijkste oefenen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln handed in</source>
        <translation>
            <numerusform>%Ln ingeleverd</numerusform>
            <numerusform>%Ln ingeleverd</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to its round</source>
        <translation>Naar deze ronde</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Verder spelen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Terugblik</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Words remaining</source>
        <translation>Woorden over</translation>
    </message>
    <message>
        <source>The word “{word}” fits every answer.</source>
        <translation>Het woord “{word}” past bij elk antwoord.</translation>
    </message>
    <message>
        <source>No other word fits.</source>
        <translation>Er past geen ander woord.</translation>
    </message>
    <message numerus="yes">
        <source>It kept this word all along, though %Ln others fit:</source>
        <translation>
            <numerusform>Hij hield steeds dit woord, al past er nog %Ln ander:</numerusform>
            <numerusform>Hij hield steeds dit woord, al passen er nog %Ln andere:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It could still have claimed %Ln other words:</source>
        <translation>
            <numerusform>Hij had ook nog %Ln ander woord kunnen noemen:</numerusform>
            <numerusform>Hij had ook nog %Ln andere woorden kunnen noemen:</numerusform>
        </translation>
    </message>
    <message>
        <source>Behind the scenes</source>
        <translation>Achter de schermen</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>Families</translation>
    </message>
    <message>
        <source>Search the words</source>
        <translation>Zoek in de woorden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words still fit</source>
        <translation>
            <numerusform>Er past nog %Ln woord</numerusform>
            <numerusform>Er passen nog %Ln woorden</numerusform>
        </translation>
    </message>
    <message>
        <source>Red: the misses that a family can cost you</source>
        <translation>Rood: de missers die een familie je kan kosten</translation>
    </message>
    <message>
        <source>In this family</source>
        <translation>In deze familie</translation>
    </message>
    <message>
        <source>Still possible</source>
        <translation>Nog mogelijk</translation>
    </message>
    <message>
        <source>{found} of {words} found</source>
        <translation>{found} van {words} gevonden</translation>
    </message>
    <message>
        <source>the file is binary or damaged, not text; choose a text file.</source>
        <translation>het bestand is binair of beschadigd, geen tekst; kies een tekstbestand.</translation>
    </message>
    <message>
        <source>the file is empty; add some words, one on each line.</source>
        <translation>het bestand is leeg; zet er woorden in, één per regel.</translation>
    </message>
    <message>
        <source>The encoding is uncertain. The file was read as {encoding}.</source>
        <translation>De codering is onzeker. Het bestand is gelezen als {encoding}.</translation>
    </message>
    <message>
        <source>the file does not exist; check its name and folder.</source>
        <translation>het bestand bestaat niet; controleer de naam en de map.</translation>
    </message>
    <message>
        <source>you have no permission to read the file; change that, or use a copy.</source>
        <translation>je mag het bestand niet lezen; pas de rechten aan, of gebruik een kopie.</translation>
    </message>
    <message>
        <source>the file is unreadable ({reason}); try a copy of it.</source>
        <translation>het bestand is onleesbaar ({reason}); probeer een kopie.</translation>
    </message>
    <message>
        <source>it is a folder; choose a file inside it.</source>
        <translation>het is een map; kies een bestand daarin.</translation>
    </message>
    <message>
        <source>it is a pipe or a device, not a file; save the words in a file.</source>
        <translation>het is een pipe of een apparaat, geen bestand; sla de woorden op in een bestand.</translation>
    </message>
    <message>
        <source>the file is an old Word document; save it as .docx.</source>
        <translation>het bestand is een oud Word-document; sla het op als .docx.</translation>
    </message>
    <message>
        <source>the file is a compressed archive; unpack it and open the list.</source>
        <translation>het bestand is een gecomprimeerd archief; pak het uit en open de lijst.</translation>
    </message>
    <message>
        <source>a PDF is not a word list; save it as text.</source>
        <translation>een pdf is geen woordenlijst; sla de woorden op als tekst.</translation>
    </message>
    <message>
        <source>the file is rich text; save it as plain text.</source>
        <translation>het bestand is opgemaakte tekst (RTF); sla het op als platte tekst.</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Spreadsheet</translation>
    </message>
    <message>
        <source>KVTML vocabulary</source>
        <translation>KVTML-woordenlijst</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Hunspell dictionary</source>
        <translation>Hunspell-woordenboek</translation>
    </message>
    <message>
        <source>Anki cloze</source>
        <translation>Anki-invulzinnen</translation>
    </message>
    <message>
        <source>One entry on each line</source>
        <translation>Eén woord of zin per regel</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Spaties</translation>
    </message>
    <message>
        <source>Commas</source>
        <translation>Komma’s</translation>
    </message>
    <message>
        <source>Word, then number</source>
        <translation>Woord, dan getal</translation>
    </message>
    <message>
        <source>Word, then clue</source>
        <translation>Woord, dan omschrijving</translation>
    </message>
    <message>
        <source>Columns: tabs</source>
        <translation>Kolommen: tabs</translation>
    </message>
    <message>
        <source>Columns: commas</source>
        <translation>Kolommen: komma’s</translation>
    </message>
    <message>
        <source>Columns: semicolons</source>
        <translation>Kolommen: puntkomma’s</translation>
    </message>
    <message>
        <source>Columns: bars</source>
        <translation>Kolommen: rechte strepen</translation>
    </message>
    <message>
        <source>Columns: spaces</source>
        <translation>Kolommen: spaties</translation>
    </message>
    <message>
        <source>Columns: another symbol</source>
        <translation>Kolommen: een ander teken</translation>
    </message>
    <message>
        <source>the file does not have the chosen layout; choose another.</source>
        <translation>het bestand heeft niet de gekozen indeling; kies een andere.</translation>
    </message>
    <message>
        <source>The layout was taken to be “{layout}”.</source>
        <translation>Gallows denkt dat de indeling “{layout}” is.</translation>
    </message>
    <message>
        <source>The quotation marks do not pair up, so each line is one row.</source>
        <translation>De aanhalingstekens vormen geen paren, dus elke regel is één rij.</translation>
    </message>
    <message>
        <source>There is no .aff file beside the dictionary, so every stem was taken for a word.</source>
        <translation>Er staat geen .aff-bestand naast het woordenboek, dus elke stam telt als woord.</translation>
    </message>
    <message>
        <source>the JSON is incomplete; download or export the file again.</source>
        <translation>de JSON is onvolledig; download of exporteer het bestand opnieuw.</translation>
    </message>
    <message>
        <source>the JSON is damaged at line {line}, column {column}; repair it there.</source>
        <translation>de JSON is beschadigd op regel {line}, kolom {column}; herstel het bestand op die plek.</translation>
    </message>
    <message>
        <source>the file is a web page or XML, not KVTML; save it as plain text.</source>
        <translation>het bestand is een webpagina of XML, geen KVTML; sla het op als platte tekst.</translation>
    </message>
    <message>
        <source>The words were taken from “{column}”.</source>
        <translation>De woorden zijn uit “{column}” gehaald.</translation>
    </message>
    <message>
        <source>the XML defines entities, which are not expanded; save it without them.</source>
        <translation>de XML definieert entiteiten, en die worden niet ingevuld; sla het bestand op zonder entiteiten.</translation>
    </message>
    <message>
        <source>the XML is damaged or incomplete at line {line}; repair it or export it again.</source>
        <translation>de XML is beschadigd of onvolledig op regel {line}; herstel het bestand of exporteer het opnieuw.</translation>
    </message>
    <message>
        <source>Bullets and numbers at the start of a line were left out.</source>
        <translation>Opsommingstekens en nummers aan het begin van een regel zijn weggelaten.</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>Alle kolommen</translation>
    </message>
    <message>
        <source>Column {number}: {example}</source>
        <translation>Kolom {number}: {example}</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Kolom {number}</translation>
    </message>
    <message>
        <source>Cells with several words were split into their words.</source>
        <translation>Vakjes met meer woorden zijn in losse woorden gesplitst.</translation>
    </message>
    <message>
        <source>Not used: {columns}.</source>
        <translation>Niet gebruikt: {columns}.</translation>
    </message>
    <message>
        <source>All lists</source>
        <translation>Alle lijsten</translation>
    </message>
    <message>
        <source>this is an Anki package; in Anki, choose File, Export, Notes in Plain Text.</source>
        <translation>dit is een Anki-pakket; kies in Anki Bestand, Exporteren, en dan notities in platte tekst.</translation>
    </message>
    <message>
        <source>this kind of document is not a word list; save it as text, CSV or .xlsx.</source>
        <translation>dit soort document is geen woordenlijst; sla het op als tekst, CSV of .xlsx.</translation>
    </message>
    <message>
        <source>the file has a password; save a copy without one.</source>
        <translation>het bestand heeft een wachtwoord; sla een kopie op zonder wachtwoord.</translation>
    </message>
    <message>
        <source>the file is too large, over {limit} MB; split it into smaller lists.</source>
        <translation>het bestand is te groot, meer dan {limit} MB; splits het in kleinere lijsten.</translation>
    </message>
    <message>
        <source>the list has too many words, over {limit}; split it into smaller lists.</source>
        <translation>de lijst heeft te veel woorden, meer dan {limit}; splits die in kleinere lijsten.</translation>
    </message>
    <message>
        <source>its alphabet has over {limit} different letters, too many for a keyboard; keep the words of one alphabet.</source>
        <translation>het alfabet heeft meer dan {limit} verschillende letters, te veel voor een toetsenbord; houd de woorden van één alfabet.</translation>
    </message>
    <message>
        <source>the data is nested too deeply; save the words as a plain list.</source>
        <translation>de gegevens zijn te diep genest; sla de woorden op als gewone lijst.</translation>
    </message>
    <message>
        <source>Cannot read “{name}”: {cause}</source>
        <translation>Kan “{name}” niet lezen: {cause}</translation>
    </message>
    <message>
        <source>Cannot read this text: {cause}</source>
        <translation>Kan deze tekst niet lezen: {cause}</translation>
    </message>
    <message>
        <source>Cannot play this list: {cause}</source>
        <translation>Kan deze lijst niet spelen: {cause}</translation>
    </message>
    <message>
        <source>the file does not have the chosen column; choose another.</source>
        <translation>het bestand heeft de gekozen kolom niet; kies een andere.</translation>
    </message>
    <message>
        <source>A word after a comma was taken for a note.</source>
        <translation>Een woord na een komma is als notitie gelezen.</translation>
    </message>
    <message>
        <source>The list seems to be Turkish, so the letter I was read as ı.</source>
        <translation>De lijst lijkt Turks, dus de letter I is gelezen als ı.</translation>
    </message>
    <message>
        <source>The list has Turkish letters, but only a few, so the letter I was read as i.</source>
        <translation>De lijst heeft Turkse letters, maar slechts enkele, dus de letter I is gelezen als i.</translation>
    </message>
    <message>
        <source>every word is left out; tick at least one.</source>
        <translation>alle woorden zijn weggelaten; vink er minstens één aan.</translation>
    </message>
    <message>
        <source>the file is not in the encoding that it was read in.</source>
        <translation>het bestand heeft niet de codering waarin het is gelezen.</translation>
    </message>
    <message>
        <source>every word starts with a capital; do not leave those out.</source>
        <translation>elk woord begint met een hoofdletter; laat die niet weg.</translation>
    </message>
    <message>
        <source>no entry is made of letters, or short enough; put one word or phrase on each line, of at most {limit} characters.</source>
        <translation>niets bestaat uit letters of is kort genoeg; zet op elke regel één woord of zin, van hoogstens {limit} tekens.</translation>
    </message>
    <message>
        <source>read as a title, a heading or a comment</source>
        <translation>gelezen als titel, kop of opmerking</translation>
    </message>
    <message>
        <source>with a damaged character</source>
        <translation>met een beschadigd teken</translation>
    </message>
    <message>
        <source>with no letters</source>
        <translation>zonder letters</translation>
    </message>
    <message>
        <source>read as text around the words</source>
        <translation>gelezen als tekst rond de woorden</translation>
    </message>
    <message>
        <source>the same as another entry, but for capitals or accents</source>
        <translation>hetzelfde als een ander woord, op hoofdletters of accenten na</translation>
    </message>
    <message>
        <source>with _ or a loose accent</source>
        <translation>met _ of een los accent</translation>
    </message>
    <message>
        <source>too long for the board</source>
        <translation>te lang voor het bord</translation>
    </message>
    <message>
        <source>with nothing in the column of words</source>
        <translation>met niets in de kolom met woorden</translation>
    </message>
    <message>
        <source>marked in the dictionary as not standing alone</source>
        <translation>volgens het woordenboek alleen een deel van een woord</translation>
    </message>
    <message>
        <source>starting with a capital</source>
        <translation>met een hoofdletter</translation>
    </message>
    <message>
        <source>with letters that do not fit this list</source>
        <translation>met letters die niet bij deze lijst passen</translation>
    </message>
    <message>
        <source>ending in ’s</source>
        <translation>met ’s aan het eind</translation>
    </message>
    <message>
        <source>with a space, a digit or a symbol, in a long list of single words</source>
        <translation>met een spatie, cijfer of teken, in een lange lijst losse woorden</translation>
    </message>
    <message>
        <source>left out by you</source>
        <translation>door jou weggelaten</translation>
    </message>
    <message>
        <source>Use at least one letter.</source>
        <translation>Gebruik minstens één letter.</translation>
    </message>
    <message>
        <source>Use at most {word} letters for a word, or {phrase} for a phrase.</source>
        <translation>Gebruik hoogstens {word} letters voor een woord, of {phrase} voor een zin.</translation>
    </message>
    <message>
        <source>Leave out _ and other unusual symbols.</source>
        <translation>Laat _ en andere vreemde tekens weg.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassiek</translation>
    </message>
    <message>
        <source>Any word, with no letter given.</source>
        <translation>Alle woorden, en je krijgt geen letter.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Nog een keer</translation>
    </message>
    <message>
        <source>Par {par}</source>
        <translation>Par {par}</translation>
    </message>
    <message>
        <source>Lost: {score}</source>
        <translation>Verloren: {score}</translation>
    </message>
    <message>
        <source>Won: {score}</source>
        <translation>Gewonnen: {score}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wins in a row</source>
        <translation>
            <numerusform>Reeks: %Ln gewonnen</numerusform>
            <numerusform>%Ln keer op rij gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Best streak: {count}</source>
        <translation>Beste reeks: {count}</translation>
    </message>
    <message>
        <source>Theme: {name}</source>
        <translation>Thema: {name}</translation>
    </message>
    <message>
        <source>An everyday word. No plurals or verb endings.</source>
        <translation>Een alledaags woord. Geen meervouden of vervoegingen.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spelen</translation>
    </message>
    <message>
        <source>An everyday word, one letter given.</source>
        <translation>Een alledaags woord, één letter cadeau.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln misses, par {par}</source>
        <translation>
            <numerusform>%Ln misser, par {par}</numerusform>
            <numerusform>%Ln missers, par {par}</numerusform>
        </translation>
    </message>
    <message>
        <source>Under par! {score}</source>
        <translation>Onder par! {score}</translation>
    </message>
    <message>
        <source>A second try earns no stars.</source>
        <translation>Een tweede poging levert geen sterren op.</translation>
    </message>
    <message>
        <source>Help earns no stars.</source>
        <translation>Met hulp krijg je geen sterren.</translation>
    </message>
    <message>
        <source>{opponent} picked {word} at the start, and never changed it.</source>
        <translation>{opponent} koos {word} aan het begin, en bleef daarbij.</translation>
    </message>
    <message>
        <source>It names {word}, but {others} would have done just as well.</source>
        <translation>Hij noemt {word}, maar met {others} had het net zo goed gekund.</translation>
    </message>
    <message>
        <source>{opponent} never picked a word. Besides {word}, it still had {others}.</source>
        <translation>{opponent} had nog geen woord gekozen. Naast {word} had hij nog {others}.</translation>
    </message>
    <message>
        <source>It picked {word} at the last moment. It also had {others}.</source>
        <translation>Hij koos {word} pas op het laatst. Hij had ook nog {others}.</translation>
    </message>
    <message>
        <source>It could have been {guess}, until you said so. {opponent} switched to {word}.</source>
        <translation>Het had {guess} kunnen zijn, tot jij dat zei. {opponent} stapte over op {word}.</translation>
    </message>
    <message>
        <source>{opponent} still had {dropped}, but your {guess} took that away.</source>
        <translation>{opponent} had {dropped} nog, maar jouw {guess} pakte dat af.</translation>
    </message>
    <message>
        <source>It could have been {dropped}, until you tried {guess}. It ended as {word}.</source>
        <translation>Het had {dropped} kunnen zijn, tot jij de {guess} probeerde. Het werd {word}.</translation>
    </message>
    <message>
        <source>On the way to {word}, your {guess} made {opponent} drop {dropped}.</source>
        <translation>Op weg naar {word} moest {opponent} door jouw {guess} {dropped} laten vallen.</translation>
    </message>
    <message>
        <source>Before your {guess}, the word might still have been {dropped}.</source>
        <translation>Vóór jouw {guess} had het nog {dropped} kunnen zijn.</translation>
    </message>
    <message>
        <source>{opponent} had only one word all along: {word}.</source>
        <translation>{opponent} had de hele tijd maar één woord: {word}.</translation>
    </message>
    <message>
        <source>Ruled out: {words}</source>
        <translation>Afgevallen: {words}</translation>
    </message>
    <message>
        <source>none</source>
        <translation>geen</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Beginscherm</translation>
    </message>
    <message>
        <source>{name} is playing. Switch player</source>
        <translation>{name} speelt. Andere speler kiezen</translation>
    </message>
    <message>
        <source>Themes and lists</source>
        <translation>Thema’s en lijsten</translation>
    </message>
    <message>
        <source>Previous guess</source>
        <translation>Vorige beurt</translation>
    </message>
    <message>
        <source>Next guess</source>
        <translation>Volgende beurt</translation>
    </message>
    <message>
        <source>The groups</source>
        <translation>De groepen</translation>
    </message>
    <message>
        <source>The words</source>
        <translation>De woorden</translation>
    </message>
    <message>
        <source>It never lied</source>
        <translation>Hij loog nooit</translation>
    </message>
    <message>
        <source>Guess {count} of {all}: {guess}, a {result}</source>
        <translation>Beurt {count} van {all}: {guess} was {result}</translation>
    </message>
    <message>
        <source>Still fit: {words}</source>
        <translation>Nog mogelijk: {words}</translation>
    </message>
    <message>
        <source>That code is not right. A code has twelve letters and digits. Check each of them.</source>
        <translation>Die code klopt niet. Een code heeft twaalf letters en cijfers. Kijk ze allemaal na.</translation>
    </message>
    <message>
        <source>That code is from another version of Gallows, whose words are not the same.</source>
        <translation>Die code komt uit een andere versie van Gallows, met andere woorden.</translation>
    </message>
    <message>
        <source>The robot guesses. Make it miss!</source>
        <translation>De robot raadt. Laat hem missen!</translation>
    </message>
    <message>
        <source>Robot’s lives</source>
        <translation>Levens van de robot</translation>
    </message>
    <message numerus="yes">
        <source>Keep number {place}. It forces %Ln more misses.</source>
        <translation>
            <numerusform>Houd nummer {place}. Dat kost mij nog %Ln misser.</numerusform>
            <numerusform>Houd nummer {place}. Dat kost mij nog %Ln missers.</numerusform>
        </translation>
    </message>
    <message>
        <source>{misses} of {most} misses</source>
        <translation>{misses} van de {most} missers</translation>
    </message>
    <message>
        <source>To win, take all its lives.</source>
        <translation>Je wint als je al zijn levens afpakt.</translation>
    </message>
    <message>
        <source>Perfect! {score}</source>
        <translation>Perfect! {score}</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfect</translation>
    </message>
    <message>
        <source>Short of perfect</source>
        <translation>Onder perfect</translation>
    </message>
    <message>
        <source>Is there a letter {guess}? Choose the words to keep. Make me miss!</source>
        <translation>Zit de {guess} erin? Kies welke woorden je houdt. Laat me missen!</translation>
    </message>
    <message>
        <source>Beep. My first guess is the letter {guess}. Which words do you keep?</source>
        <translation>Piep. Ik begin met de {guess}. Welke woorden houd je?</translation>
    </message>
    <message>
        <source>Fully charged! Is the letter {guess} in it? Pick your answer.</source>
        <translation>Helemaal opgeladen! Zit de {guess} erin? Kies je antwoord.</translation>
    </message>
    <message>
        <source>I have run the numbers. Is there a letter {guess}? Choose a row.</source>
        <translation>Ik heb het uitgerekend. Zit er een {guess} in? Kies een rij.</translation>
    </message>
    <message>
        <source>Robots do not miss. Much. The letter {guess}, please!</source>
        <translation>Robots missen niet. Bijna niet. De {guess}, alsjeblieft!</translation>
    </message>
    <message>
        <source>Scanning your words… I try the letter {guess}. What do you say?</source>
        <translation>Ik scan je woorden… Ik probeer de {guess}. Wat zeg je?</translation>
    </message>
    <message>
        <source>Only two words left. Is there a letter {guess}?</source>
        <translation>Nog maar twee woorden. Zit de {guess} erin?</translation>
    </message>
    <message>
        <source>It is one of two. I try the letter {guess}.</source>
        <translation>Het is er één van de twee. Ik probeer de {guess}.</translation>
    </message>
    <message>
        <source>Aha! And is there a letter {guess}?</source>
        <translation>Aha! En zit de {guess} erin?</translation>
    </message>
    <message>
        <source>Just as I worked out. Next: the letter {guess}.</source>
        <translation>Precies zoals ik had berekend. Nu de {guess}.</translation>
    </message>
    <message>
        <source>Ding! Now the letter {guess}.</source>
        <translation>Ping! Nu de {guess}.</translation>
    </message>
    <message>
        <source>My lights are all green. The letter {guess}?</source>
        <translation>Al mijn lampjes zijn groen. De {guess}?</translation>
    </message>
    <message>
        <source>That narrows it down. Is there a letter {guess}?</source>
        <translation>Dat scheelt. Zit er een {guess} in?</translation>
    </message>
    <message>
        <source>Thank you, human. Now the letter {guess}.</source>
        <translation>Dank je, mens. Nu de {guess}.</translation>
    </message>
    <message>
        <source>Saved to memory. How about the letter {guess}?</source>
        <translation>Opgeslagen. En de {guess}?</translation>
    </message>
    <message>
        <source>No? Hmm. What about the letter {guess}?</source>
        <translation>Nee? Hm. En de {guess} dan?</translation>
    </message>
    <message>
        <source>Error! Trying again, with the letter {guess}.</source>
        <translation>Foutmelding! Ik probeer het opnieuw, met de {guess}.</translation>
    </message>
    <message>
        <source>Bzzt. That hurt my wires. The letter {guess}, then?</source>
        <translation>Bzzt. Dat voelde ik in mijn draden. De {guess} dan?</translation>
    </message>
    <message>
        <source>I must have a screw loose. Is there a letter {guess}?</source>
        <translation>Er zit vast een schroefje los. Zit er een {guess} in?</translation>
    </message>
    <message>
        <source>Ouch, a spark! I try the letter {guess}.</source>
        <translation>Au, een vonk! Ik probeer de {guess}.</translation>
    </message>
    <message>
        <source>Is smoke coming out of my ears? The letter {guess}.</source>
        <translation>Komt er rook uit mijn oren? De {guess}.</translation>
    </message>
    <message>
        <source>Let me switch myself off and on. Right: the letter {guess}.</source>
        <translation>Even uit en weer aan. Goed: de {guess}.</translation>
    </message>
    <message>
        <source>Somebody forgot to oil me. Is there a letter {guess}?</source>
        <translation>Iemand is vergeten me te oliën. Zit er een {guess} in?</translation>
    </message>
    <message>
        <source>Strange. My sums were right. The letter {guess}, then.</source>
        <translation>Raar. Mijn sommen klopten. De {guess} dan.</translation>
    </message>
    <message>
        <source>Clunk. Plan B is the letter {guess}.</source>
        <translation>Klonk. Mijn noodplan is de {guess}.</translation>
    </message>
    <message>
        <source>That was only a test. I meant the letter {guess}.</source>
        <translation>Dat was maar een test. Ik bedoelde de {guess}.</translation>
    </message>
    <message>
        <source>Then I say that it was {word}.</source>
        <translation>Dan zeg ik dat het {word} was.</translation>
    </message>
    <message>
        <source>Got it: the word is {word}!</source>
        <translation>Hebbes: het woord is {word}!</translation>
    </message>
    <message>
        <source>Search complete: {word}.</source>
        <translation>Klaar met zoeken: {word}.</translation>
    </message>
    <message>
        <source>Only {word} fits. Beep!</source>
        <translation>Alleen {word} past. Piep!</translation>
    </message>
    <message>
        <source>Found {word}, and my battery is not even flat.</source>
        <translation>Ik vond {word}, en mijn batterij is niet eens leeg.</translation>
    </message>
    <message>
        <source>I am out of lives! Was it {word}?</source>
        <translation>Mijn levens zijn op! Was het {word}?</translation>
    </message>
    <message>
        <source>Battery empty… I was so close to {word}.</source>
        <translation>Batterij leeg… Ik was zo dicht bij {word}.</translation>
    </message>
    <message>
        <source>You win. I will never forget {word}.</source>
        <translation>Jij wint. Ik zal {word} nooit vergeten.</translation>
    </message>
    <message>
        <source>Beaten by a human! And all for {word}.</source>
        <translation>Verslagen door een mens! En dat voor {word}.</translation>
    </message>
    <message>
        <source>Please plug me in. Was it {word}?</source>
        <translation>Leg me aan de lader. Was het {word}?</translation>
    </message>
    <message>
        <source>Game over for me. Well hidden, {word}.</source>
        <translation>Ik ben af. Goed verstopt, {word}.</translation>
    </message>
    <message>
        <source>Shutting down. Tell {word} that I tried.</source>
        <translation>Ik ga uit. Zeg tegen {word} dat ik mijn best deed.</translation>
    </message>
    <message>
        <source>Every answer was a best one. No cheat can do better.</source>
        <translation>Elk antwoord was het beste. Geen valsspeler doet het beter.</translation>
    </message>
    <message>
        <source>At the letter {guess}, keeping {better} would have forced more misses.</source>
        <translation>Bij de {guess} had je met {better} meer missers afgedwongen.</translation>
    </message>
    <message>
        <source>Make the robot miss {most} times to win. So far: {misses}.</source>
        <translation>Laat de robot {most} keer missen om te winnen. Tot nu toe: {misses}.</translation>
    </message>
    <message>
        <source>Every answer so far was a best one.</source>
        <translation>Tot nu toe kon geen enkel antwoord beter.</translation>
    </message>
    <message>
        <source>Be the cheat</source>
        <translation>Speel zelf vals</translation>
    </message>
    <message>
        <source>New words</source>
        <translation>Nieuwe woorden</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Dagspel</translation>
    </message>
    <message>
        <source>One game a day, the same for everyone.</source>
        <translation>Elke dag één spel, voor iedereen hetzelfde.</translation>
    </message>
    <message>
        <source>Daily no. {number}</source>
        <translation>Dagspel nr. {number}</translation>
    </message>
    <message>
        <source>just for fun</source>
        <translation>voor de lol</translation>
    </message>
    <message>
        <source>too late for the streak</source>
        <translation>te laat voor de reeks</translation>
    </message>
    <message>
        <source>An everyday word. One try, with no hints or undo.</source>
        <translation>Een alledaags woord. Eén poging, zonder hints of terugnemen.</translation>
    </message>
    <message>
        <source>The next daily game comes tonight, at midnight.</source>
        <translation>Het volgende dagspel komt vannacht, om twaalf uur.</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>Ander spel</translation>
    </message>
    <message>
        <source>Its day was already over, so this win does not count for your streak.</source>
        <translation>De dag was al voorbij, dus dit spel telt niet mee voor je reeks.</translation>
    </message>
    <message>
        <source>A new game tomorrow</source>
        <translation>Morgen een nieuw spel</translation>
    </message>
    <message numerus="yes">
        <source>Keep your streak of %Ln going!</source>
        <translation>
            <numerusform>Win weer, dan heb je twee dagen op rij!</numerusform>
            <numerusform>Houd je reeks van %Ln vast!</numerusform>
        </translation>
    </message>
    <message>
        <source>Today’s game is ready</source>
        <translation>Nieuw dagspel staat klaar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln days in a row</source>
        <translation>
            <numerusform>Reeks: %Ln dag</numerusform>
            <numerusform>%Ln dagen op rij</numerusform>
        </translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Lastig</translation>
    </message>
    <message>
        <source>Old puzzle {number}</source>
        <translation>Oude puzzel {number}</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzzels</translation>
    </message>
    <message>
        <source>Find the one letter that wins.</source>
        <translation>Vind de ene letter die wint.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Volgende puzzel</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Opgelost!</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Die is het niet</translation>
    </message>
    <message numerus="yes">
        <source>Over your last %Ln puzzles, your rating went from {then} to {now}.</source>
        <translation>
            <numerusform>Door je eerste puzzel ging je rating van {then} naar {now}.</numerusform>
            <numerusform>Over je laatste %Ln puzzels ging je rating van {then} naar {now}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Rating</translation>
    </message>
    <message>
        <source>Try a puzzle to get going.</source>
        <translation>Probeer een puzzel om te beginnen.</translation>
    </message>
    <message>
        <source>Each mark is a first try without help. Each language has its own puzzles.</source>
        <translation>Elk rondje is een eerste poging zonder hulp. Elke taal heeft haar eigen puzzels.</translation>
    </message>
    <message>
        <source>Rating {rating}</source>
        <translation>Rating {rating}</translation>
    </message>
    <message>
        <source>You have enough lives for each group that it leaves:</source>
        <translation>Voor elke groep die dan overblijft heb je genoeg levens:</translation>
    </message>
    <message>
        <source>The letter {guess} is the only opening guess that wins.</source>
        <translation>Je wint alleen als je begint met de {guess}.</translation>
    </message>
    <message>
        <source>I hold these words, and you must not miss once. Which letter do they all have?</source>
        <translation>Ik heb deze woorden, en jij mag niet één keer missen. Welke letter hebben ze allemaal?</translation>
    </message>
    <message>
        <source>Now you can afford one miss. If I say no, which letter leaves me the fewest words?</source>
        <translation>Nu mag je één keer missen. Bij welke letter houd ik het minst over als ik nee zeg?</translation>
    </message>
    <message>
        <source>Words that differ in just one letter are a trap: each can cost you a life.</source>
        <translation>Woorden die maar één letter verschillen zijn een val: elk ervan kan je een leven kosten.</translation>
    </message>
    <message>
        <source>The commonest letter is not always the best. Think what I would keep!</source>
        <translation>De letter die het vaakst voorkomt is niet altijd de beste. Bedenk wat ik zou houden!</translation>
    </message>
    <message>
        <source>I hold these words. Only one opening guess beats me.</source>
        <translation>Ik heb deze woorden. Met maar één openingszet win je van mij.</translation>
    </message>
    <message>
        <source>One opening guess wins. All the others lose.</source>
        <translation>Eén openingszet wint. Alle andere verliezen.</translation>
    </message>
    <message>
        <source>Look before you leap: just one opening guess works.</source>
        <translation>Eerst kijken, dan doen: maar één openingszet werkt.</translation>
    </message>
    <message>
        <source>Think what I keep if I say no. Then find the one opening guess.</source>
        <translation>Bedenk wat ik overhoud als ik nee zeg. Zoek dan die ene openingszet.</translation>
    </message>
    <message>
        <source>A fine set of words. Which opening guess breaks it up?</source>
        <translation>Een mooi stel woorden. Welke openingszet haalt ze uit elkaar?</translation>
    </message>
    <message>
        <source>You have just enough lives. Find the one opening guess.</source>
        <translation>Je hebt precies genoeg levens. Zoek die ene openingszet.</translation>
    </message>
    <message numerus="yes">
        <source>To tell them apart, you must risk your last %Ln lives.</source>
        <translation>
            <numerusform>Om ze uit elkaar te halen, moet je je laatste leven wagen.</numerusform>
            <numerusform>Om ze uit elkaar te halen, moet je je laatste %Ln levens wagen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The letter {guess} is no help: they all have it in the same place.</source>
        <translation>Aan de {guess} heb je niets: die staat overal op dezelfde plek.</translation>
    </message>
    <message>
        <source>I made this one myself. Only one opening guess will do.</source>
        <translation>Deze heb ik zelf bedacht. Maar één openingszet is goed.</translation>
    </message>
    <message>
        <source>That’s the one!</source>
        <translation>Die is het!</translation>
    </message>
    <message>
        <source>Right again!</source>
        <translation>Weer goed!</translation>
    </message>
    <message>
        <source>Only {word} is left.</source>
        <translation>Alleen {word} is nog over.</translation>
    </message>
    <message>
        <source>That ruled nothing out, but you can still win.</source>
        <translation>Daar viel niets mee af, maar je kunt nog winnen.</translation>
    </message>
    <message numerus="yes">
        <source>It cost you nothing, and I have only %Ln words left.</source>
        <translation>
            <numerusform>Het kostte je niets, en ik heb nog maar %Ln woord.</numerusform>
            <numerusform>Het kostte je niets, en ik heb nog maar %Ln woorden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cost a life, but you can handle my last %Ln words.</source>
        <translation>
            <numerusform>Het kostte een leven, maar mijn laatste %Ln woord kun je aan.</numerusform>
            <numerusform>Het kostte een leven, maar mijn laatste %Ln woorden kun je aan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Which letter now?</source>
        <translation>Welke letter nu?</translation>
    </message>
    <message>
        <source>Whoo! You walked right into my trap.</source>
        <translation>Oehoe! Je liep recht in mijn val.</translation>
    </message>
    <message>
        <source>I was hoping that you would try that.</source>
        <translation>Ik hoopte al dat je dat zou proberen.</translation>
    </message>
    <message>
        <source>Tempting, was it not?</source>
        <translation>Verleidelijk, hè?</translation>
    </message>
    <message>
        <source>Look at the words that I get to keep.</source>
        <translation>Kijk eens welke woorden ik nu mag houden.</translation>
    </message>
    <message>
        <source>Have another look. I can wait.</source>
        <translation>Kijk nog maar eens. Ik wacht wel.</translation>
    </message>
    <message>
        <source>You could still have won.</source>
        <translation>Je had nog kunnen winnen.</translation>
    </message>
    <message>
        <source>It says no to {guess}, and keeps {words}.</source>
        <translation>Hij zegt nee tegen {guess}, en houdt {words}.</translation>
    </message>
    <message>
        <source>None of its words has the letter {guess}.</source>
        <translation>In geen van zijn woorden zit een {guess}.</translation>
    </message>
    <message>
        <source>That took your last life.</source>
        <translation>Dat kostte je laatste leven.</translation>
    </message>
    <message>
        <source>Start with any other, and you run out of lives.</source>
        <translation>Begin je met een andere, dan kom je levens tekort.</translation>
    </message>
    <message>
        <source>{solved} of {all} solved</source>
        <translation>{solved} van de {all} opgelost</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nee</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Eerder</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Later</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rows of the list “{name}” are damaged. The others are kept.</source>
        <translation>
            <numerusform>%Ln rij van de lijst “{name}” is beschadigd. De andere zijn er nog.</numerusform>
            <numerusform>%Ln rijen van de lijst “{name}” zijn beschadigd. De andere zijn er nog.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another Gallows window has also changed “{name}”. Both lists are kept.</source>
        <translation>Een ander Gallows-venster heeft “{name}” ook veranderd. Beide lijsten zijn opgeslagen.</translation>
    </message>
    <message>
        <source>Your list cannot be saved ({cause}). Export it to keep it.</source>
        <translation>Je lijst kan niet worden opgeslagen ({cause}). Exporteer hem, dan raak je hem niet kwijt.</translation>
    </message>
    <message>
        <source>{name} (copy {number})</source>
        <translation>{name} (kopie {number})</translation>
    </message>
    <message>
        <source>The list could not be put under Deleted ({cause}).</source>
        <translation>De lijst kon niet bij Verwijderd worden gezet ({cause}).</translation>
    </message>
    <message>
        <source>The list could not be brought back ({cause}).</source>
        <translation>De lijst kon niet worden teruggehaald ({cause}).</translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation>{name} (kopie)</translation>
    </message>
    <message>
        <source>Play accented letters as plain ones (E finds é)</source>
        <translation>Letters met een accent spelen als gewone (E vindt é)</translation>
    </message>
    <message>
        <source>Guess notes such as (f) too</source>
        <translation>Ook notities zoals (v) raden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lives</source>
        <translation>
            <numerusform>%Ln leven</numerusform>
            <numerusform>%Ln levens</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Opslaan als</translation>
    </message>
    <message>
        <source>“{file}” could not be saved: {cause}</source>
        <translation>“{file}” kon niet worden opgeslagen: {cause}</translation>
    </message>
    <message>
        <source>My list</source>
        <translation>Mijn lijst</translation>
    </message>
    <message>
        <source>Name of the list</source>
        <translation>Naam van de lijst</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Ongedaan maken</translation>
    </message>
    <message>
        <source>Add a word</source>
        <translation>Woord toevoegen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Plakken</translation>
    </message>
    <message>
        <source>Delete the row</source>
        <translation>Rij verwijderen</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sorteren</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Omhoog</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Omlaag</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporteren…</translation>
    </message>
    <message>
        <source>Make a copy</source>
        <translation>Kopie maken</translation>
    </message>
    <message>
        <source>Delete the list</source>
        <translation>Lijst verwijderen</translation>
    </message>
    <message>
        <source>This list is NOT saved. Export it to keep it.</source>
        <translation>Deze lijst is NIET opgeslagen. Exporteer hem om hem te bewaren.</translation>
    </message>
    <message>
        <source>Only “{word}” has to be guessed. The rest is a note.</source>
        <translation>Alleen “{word}” moet geraden worden. De rest is een notitie.</translation>
    </message>
    <message>
        <source>{words}. The list is saved as you type.</source>
        <translation>{words}. De lijst wordt opgeslagen terwijl je typt.</translation>
    </message>
    <message>
        <source>Type some words, or copy them and paste them here.</source>
        <translation>Typ wat woorden, of kopieer ze en plak ze hier.</translation>
    </message>
    <message>
        <source>Enter changes a cell, and ends the typing. After that, Tab leaves the table.</source>
        <translation>Met Enter verander je een vakje, en stop je met typen. Daarna ga je met Tab de tabel uit.</translation>
    </message>
    <message>
        <source>{list} - summary</source>
        <translation>{list} - overzicht</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Gekopieerd</translation>
    </message>
    <message>
        <source>Here is the word. {team}, you begin!</source>
        <translation>Hier is het woord. {team}, jullie beginnen!</translation>
    </message>
    <message>
        <source>Here is the word, and I will not change it. Guess a letter.</source>
        <translation>Hier is het woord, en ik verander het niet. Raad een letter.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Oefenen</translation>
    </message>
    <message>
        <source>Each word of a list once, to learn to spell it.</source>
        <translation>Elk woord van een lijst, om het te leren spellen.</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>Nog een ronde</translation>
    </message>
    <message>
        <source>Right: {found} of {count}.</source>
        <translation>Goed: {found} van de {count}.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Goed</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Met hulp</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Volgend woord</translation>
    </message>
    <message>
        <source>See how it went</source>
        <translation>Hoe ging het?</translation>
    </message>
    <message>
        <source>One of you types, the rest guess.</source>
        <translation>Iemand typt een woord, de rest raadt.</translation>
    </message>
    <message>
        <source>There is no keyboard for these letters. Use one alphabet.</source>
        <translation>Voor deze letters is er geen toetsenbord. Gebruik één alfabet.</translation>
    </message>
    <message>
        <source>Your turn, {team}.</source>
        <translation>Jullie beurt, {team}.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Jullie beurt</translation>
    </message>
    <message>
        <source>A word or phrase. Nobody sees it.</source>
        <translation>Een woord of zin. Niemand ziet het.</translation>
    </message>
    <message>
        <source>If you like</source>
        <translation>Als je wilt</translation>
    </message>
    <message>
        <source>Keep the score: {score}</source>
        <translation>Verder met de stand van {score}</translation>
    </message>
    <message>
        <source>The word is empty now.</source>
        <translation>Het woord is nu leeg.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiëren</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>Inleveren…</translation>
    </message>
    <message>
        <source>Do it again</source>
        <translation>Opnieuw maken</translation>
    </message>
    <message>
        <source>To practise: {words}</source>
        <translation>Om te oefenen: {words}</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Opslaan als CSV…</translation>
    </message>
    <message>
        <source>Practise the missed ones</source>
        <translation>De gemiste woorden oefenen</translation>
    </message>
    <message>
        <source>the file is damaged; open it in its own program and save it again.</source>
        <translation>het bestand is beschadigd; open het in zijn eigen programma en sla het opnieuw op.</translation>
    </message>
    <message>
        <source>a sheet is too big, or has a cell far from the rest; copy the words to a new one.</source>
        <translation>een blad is te groot, of heeft een cel ver van de rest; kopieer de woorden naar een nieuw blad.</translation>
    </message>
    <message>
        <source>Gallows cannot read program code; save the words as JSON or CSV.</source>
        <translation>Gallows kan geen programmacode lezen; sla de woorden op als JSON of CSV.</translation>
    </message>
    <message>
        <source>Gallows cannot read this YAML; save the words as JSON or CSV.</source>
        <translation>Gallows kan deze YAML niet lezen; sla de woorden op als JSON of CSV.</translation>
    </message>
    <message>
        <source>these are whole Anki cards; export them as notes in plain text.</source>
        <translation>dit zijn hele Anki-kaarten; exporteer ze als notities in platte tekst.</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Average over par</source>
        <translation>Gemiddeld boven par</translation>
    </message>
    <message>
        <source>Each mark is a game without help. The line is your average over ten games.</source>
        <translation>Elk rondje is een spel zonder hulp. De lijn is je gemiddelde over tien spellen.</translation>
    </message>
    <message numerus="yes">
        <source>Play %Ln more games without help to see your trend.</source>
        <translation>
            <numerusform>Speel nog %Ln spel zonder hulp om te zien of je vooruitgaat.</numerusform>
            <numerusform>Speel nog %Ln spellen zonder hulp om te zien of je vooruitgaat.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last {count} games were better than the {count} before. Well done!</source>
        <translation>Je laatste {count} spellen gingen beter dan de {count} daarvoor. Goed zo!</translation>
    </message>
    <message>
        <source>Your last {count} games were not as good as the {count} before.</source>
        <translation>Je laatste {count} spellen gingen minder goed dan de {count} daarvoor.</translation>
    </message>
    <message>
        <source>Your last {count} games went about as well as the {count} before.</source>
        <translation>Je laatste {count} spellen gingen ongeveer even goed als de {count} daarvoor.</translation>
    </message>
    <message>
        <source>Sorted</source>
        <translation>Gesorteerd</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>Teruggenomen</translation>
    </message>
    <message>
        <source>There is nothing to take back.</source>
        <translation>Er is niets om terug te nemen.</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Verplaatst</translation>
    </message>
    <message>
        <source>That has too many columns to paste here.</source>
        <translation>Dat zijn te veel kolommen om hier te plakken.</translation>
    </message>
    <message numerus="yes">
        <source>Cut %Ln cells</source>
        <translation>
            <numerusform>%Ln vakje geknipt</numerusform>
            <numerusform>%Ln vakjes geknipt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared %Ln cells</source>
        <translation>
            <numerusform>%Ln vakje leeggemaakt</numerusform>
            <numerusform>%Ln vakjes leeggemaakt</numerusform>
        </translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>Geplakt</translation>
    </message>
    <message>
        <source>Done again</source>
        <translation>Opnieuw gedaan</translation>
    </message>
    <message>
        <source>{heading}, row {number}</source>
        <translation>{heading}, rij {number}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cells are chosen.</source>
        <translation>
            <numerusform>%Ln vakje gekozen.</numerusform>
            <numerusform>%Ln vakjes gekozen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln cells.</source>
        <translation>
            <numerusform>%Ln vakje gekopieerd.</numerusform>
            <numerusform>%Ln vakjes gekopieerd.</numerusform>
        </translation>
    </message>
    <message>
        <source>the document is too long; save it as plain text.</source>
        <translation>het document is te lang; sla het op als platte tekst.</translation>
    </message>
    <message>
        <source>No sound?</source>
        <translation>Geen geluid?</translation>
    </message>
    <message>
        <source>This computer has no voice for these words, so you get a short look.</source>
        <translation>Deze computer heeft geen stem voor deze woorden, dus je mag even kijken.</translation>
    </message>
    <message>
        <source>The player cannot be saved ({cause}).</source>
        <translation>De speler kan niet worden opgeslagen ({cause}).</translation>
    </message>
    <message>
        <source>Gallows back-up {date}</source>
        <translation>Gallows reservekopie {date}</translation>
    </message>
    <message>
        <source>Add the players, games and lists of this back-up? Nothing will be removed.</source>
        <translation>De spelers, spellen en lijsten van deze reservekopie toevoegen? Er gaat niets weg.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Terugzetten</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Een ogenblik…</translation>
    </message>
    <message>
        <source>Saved. Now give “{file}” to your teacher.</source>
        <translation>Opgeslagen. Geef “{file}” nu aan je juf of meester.</translation>
    </message>
    <message>
        <source>Saved. Now give “{file}” to your pupils.</source>
        <translation>Opgeslagen. Geef “{file}” nu aan je leerlingen.</translation>
    </message>
    <message>
        <source>{list} - homework</source>
        <translation>{list} - huiswerk</translation>
    </message>
    <message>
        <source>Your homework cannot be kept here. Use Hand in.</source>
        <translation>Je huiswerk kan hier niet worden bewaard. Gebruik Inleveren.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln files were no hand-ins. Open homework or a back-up on its own.</source>
        <translation>
            <numerusform>Eén bestand is overgeslagen. Open huiswerk of een reservekopie apart.</numerusform>
            <numerusform>%Ln bestanden zijn overgeslagen. Open huiswerk of een reservekopie apart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more files could not be opened.</source>
        <translation>
            <numerusform>Nog één bestand kon niet worden geopend.</numerusform>
            <numerusform>Nog %Ln bestanden konden niet worden geopend.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restored. All its games and lists were here already.</source>
        <translation>Teruggezet. Alle spellen en lijsten waren er al.</translation>
    </message>
    <message>
        <source>Restored. Added: {things}.</source>
        <translation>Teruggezet. Toegevoegd: {things}.</translation>
    </message>
    <message>
        <source>players</source>
        <translation>spelers</translation>
    </message>
    <message>
        <source>games</source>
        <translation>spellen</translation>
    </message>
    <message>
        <source>lists</source>
        <translation>lijsten</translation>
    </message>
    <message>
        <source>hand-ins</source>
        <translation>ingeleverd huiswerk</translation>
    </message>
    <message>
        <source>The back-up is saved. It has no settings, and no files that you only opened.</source>
        <translation>De back-up is opgeslagen. Instellingen, en bestanden die je alleen hebt geopend, zitten er niet in.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of your lists could not be read, and are left out.</source>
        <translation>
            <numerusform>%Ln van je lijsten is onleesbaar, en zit er niet in.</numerusform>
            <numerusform>%Ln van je lijsten zijn onleesbaar, en zitten er niet in.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} (from a back-up)</source>
        <translation>{name} (uit een reservekopie)</translation>
    </message>
    <message>
        <source>A list could not be saved.</source>
        <translation>Een lijst kon niet worden opgeslagen.</translation>
    </message>
    <message>
        <source>That did not work. {cause}</source>
        <translation>Dat is niet gelukt. {cause}</translation>
    </message>
    <message>
        <source>That is too much for one file. The most is {most} MB.</source>
        <translation>Dat is te veel voor één bestand. Er past hoogstens {most} MB in.</translation>
    </message>
    <message>
        <source>“{file}” is damaged, or was not made by Gallows. It was not used.</source>
        <translation>“{file}” is beschadigd, of niet door Gallows gemaakt. Het is niet gebruikt.</translation>
    </message>
    <message>
        <source>“{file}” could not be opened: {cause}</source>
        <translation>“{file}” kon niet worden geopend: {cause}</translation>
    </message>
    <message>
        <source>“{file}” is from a newer version of Gallows. Update Gallows to open it.</source>
        <translation>“{file}” komt van een nieuwere versie van Gallows. Werk Gallows bij om het te openen.</translation>
    </message>
    <message>
        <source>“{file}” is too large. The most is {most} MB, unpacked.</source>
        <translation>“{file}” is te groot. Uitgepakt mag het hoogstens {most} MB zijn.</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Speler 1</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wie speelt er?</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Weggehaald</translation>
    </message>
    <message>
        <source>Change {name}…</source>
        <translation>{name} wijzigen…</translation>
    </message>
    <message>
        <source>New player…</source>
        <translation>Nieuwe speler…</translation>
    </message>
    <message>
        <source>Type a name, and press Enter.</source>
        <translation>Typ een naam, en druk op Enter.</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Gezicht</translation>
    </message>
    <message>
        <source>Another face</source>
        <translation>Een ander gezicht</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Weghalen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klaar</translation>
    </message>
    <message>
        <source>Face {number}</source>
        <translation>Gezicht {number}</translation>
    </message>
    <message>
        <source>Enter: {command}</source>
        <translation>Enter: {command}</translation>
    </message>
    <message>
        <source>Answer with a number. F5 reads out the answers.</source>
        <translation>Antwoord met een cijfer. F5 leest de antwoorden voor.</translation>
    </message>
    <message>
        <source>{command}: not now.</source>
        <translation>{command}: nu niet.</translation>
    </message>
    <message>
        <source>Clue: {clue}</source>
        <translation>Omschrijving: {clue}</translation>
    </message>
</context>
</TS>
