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
        <source>Check this &amp;word list…</source>
        <translation>Deze &amp;woordenlijst nakijken…</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Hint</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>On&amp;gedaan maken</translation>
    </message>
    <message>
        <source>&amp;Give up</source>
        <translation>O&amp;pgeven</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Terugblik</translation>
    </message>
    <message>
        <source>&amp;Look up the word</source>
        <translation>Woord op&amp;zoeken</translation>
    </message>
    <message>
        <source>&amp;Copy result</source>
        <translation>&amp;Uitslag kopiëren</translation>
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
        <source>Retry from here</source>
        <translation>Opnieuw vanaf hier</translation>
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
        <source>R&amp;ecent lists</source>
        <translation>&amp;Recente lijsten</translation>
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
        <source>None yet</source>
        <translation>Nog geen</translation>
    </message>
    <message>
        <source>{list} has no word of {length} letters, so this game has another length.</source>
        <translation>{list} heeft geen woord van {length} letters, dus dit spel heeft een andere lengte.</translation>
    </message>
    <message>
        <source>Working out the fair lives…</source>
        <translation>Het faire aantal levens wordt berekend…</translation>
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
        <source>No browser could be started. The address is {address}</source>
        <translation>Er kon geen browser worden gestart. Het adres is {address}</translation>
    </message>
    <message>
        <source>Result copied</source>
        <translation>Uitslag gekopieerd</translation>
    </message>
    <message>
        <source>Delete all past games and their statistics? This cannot be undone.</source>
        <translation>Alle eerdere spellen en hun statistieken verwijderen? Dit kun je niet ongedaan maken.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>Something went wrong in Gallows. Your saved games are not affected.</source>
        <translation>Er is iets misgegaan in Gallows. Je bewaarde spellen zijn niet aangetast.</translation>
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
        <source>English</source>
        <translation>Engels</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>Nederlands</translation>
    </message>
    <message>
        <source>Honest</source>
        <translation>Eerlijk</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>Hebberig</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>Meesterbrein</translation>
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
    <message>
        <source>hit</source>
        <translation>raak</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>mis</translation>
    </message>
    <message>
        <source>Thinking about {letter}…</source>
        <translation>Even nadenken over de {letter}…</translation>
    </message>
    <message>
        <source>Looking for the best letter…</source>
        <translation>De beste letter wordt gezocht…</translation>
    </message>
    <message>
        <source>You already tried {letter}. That costs nothing.</source>
        <translation>De {letter} had je al geprobeerd. Dat kost niets.</translation>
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
    <message numerus="yes">
        <source>%Ln lives left</source>
        <translation>
            <numerusform>Nog %Ln leven</numerusform>
            <numerusform>Nog %Ln levens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The word was “{word}”. Or so it says: %Ln other words fit too.</source>
        <translation>
            <numerusform>Het woord was “{word}”. Dat beweert hij tenminste: er past nog %Ln ander woord.</numerusform>
            <numerusform>Het woord was “{word}”. Dat beweert hij tenminste: er passen nog %Ln andere woorden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word was “{word}”.</source>
        <translation>Het woord was “{word}”.</translation>
    </message>
    <message>
        <source>Clue: {clue}</source>
        <translation>Omschrijving: {clue}</translation>
    </message>
    <message>
        <source>Guess a letter.</source>
        <translation>Raad een letter.</translation>
    </message>
    <message>
        <source>That is if you know the list; New game offers more lives.</source>
        <translation>Als je de lijst kent, tenminste; bij Nieuw spel kun je meer levens kiezen.</translation>
    </message>
    <message numerus="yes">
        <source>Yes, the word has the letter {letter} %Ln times.</source>
        <translation>
            <numerusform>Ja, de {letter} zit in het woord.</numerusform>
            <numerusform>Ja, de {letter} zit %Ln keer in het woord.</numerusform>
        </translation>
    </message>
    <message>
        <source>No, there is no {letter}.</source>
        <translation>Nee, er zit geen {letter} in.</translation>
    </message>
    <message>
        <source>Try {letter}: it is in every word that still fits, so it cannot miss.</source>
        <translation>Probeer de {letter}: die zit in elk woord dat nog past, en is dus zeker raak.</translation>
    </message>
    <message>
        <source>Try {letter}: it is in {some} of the {all} words that fit, and following the hints is sure to win.</source>
        <translation>Probeer de {letter}: die zit in {some} van de {all} passende woorden, en met de hints win je zeker.</translation>
    </message>
    <message>
        <source>Try {letter}: it is in {some} of the {all} words that fit, though a perfect cheat can no longer be beaten.</source>
        <translation>Probeer de {letter}: die zit in {some} van de {all} passende woorden, al is een perfecte valsspeler niet meer te verslaan.</translation>
    </message>
    <message>
        <source>Try {letter}: it is in {some} of the {all} words that fit, though a win is not proven.</source>
        <translation>Probeer de {letter}: die zit in {some} van de {all} passende woorden, al is winst niet bewezen.</translation>
    </message>
    <message>
        <source>Looking for the best play…</source>
        <translation>De beste zetten worden gezocht…</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Antwoord</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Woorden</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Oordeel</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Wat er gebeurde</translation>
    </message>
    <message>
        <source>{letter} is in none of these words</source>
        <translation>De {letter} zit in geen van deze woorden</translation>
    </message>
    <message>
        <source>Every word has {letter} just there</source>
        <translation>Elk woord heeft de {letter} precies daar</translation>
    </message>
    <message>
        <source>{letter} is in {some} of these words; it kept the {kept} with this pattern</source>
        <translation>De {letter} zit in {some} van deze woorden; hij hield er {kept} met dit patroon</translation>
    </message>
    <message>
        <source>{letter} is in {some} of these words; it kept the {kept} without</source>
        <translation>De {letter} zit in {some} van deze woorden; hij hield er {kept} zonder</translation>
    </message>
    <message>
        <source>Best play</source>
        <translation>Beste zet</translation>
    </message>
    <message>
        <source>Win let go (best: {best})</source>
        <translation>Winst weg (beste: {best})</translation>
    </message>
    <message>
        <source>+1 miss (best: {best})</source>
        <translation>+1 misser (beste: {best})</translation>
    </message>
    <message>
        <source>You could have won: guess {count} ({letter}) let the win go. The best letter was {best}.</source>
        <translation>Je had kunnen winnen: beurt {count} ({letter}) gaf de winst weg. De beste letter was de {best}.</translation>
    </message>
    <message>
        <source>The game ended before the first guess.</source>
        <translation>Het spel eindigde vóór de eerste letter.</translation>
    </message>
    <message>
        <source>The only word left has {letter}</source>
        <translation>Het laatste woord heeft een {letter}</translation>
    </message>
    <message>
        <source>The only word left has no {letter}</source>
        <translation>Het laatste woord heeft geen {letter}</translation>
    </message>
    <message>
        <source>{letter} is in {some} of these words, and in the one it picked</source>
        <translation>De {letter} zit in {some} van deze woorden, ook in het gekozen woord</translation>
    </message>
    <message>
        <source>{letter} is in {some} of these words, but not in the one it picked</source>
        <translation>De {letter} zit in {some} van deze woorden, maar niet in het gekozen woord</translation>
    </message>
    <message>
        <source>You gave up while a win was still guaranteed.</source>
        <translation>Je gaf op terwijl de winst nog zeker was.</translation>
    </message>
    <message>
        <source>You let a guaranteed win go at guess {count}, {letter}, and won anyway.</source>
        <translation>Je gaf een zekere winst weg bij beurt {count}, de {letter}, en won toch.</translation>
    </message>
    <message>
        <source>There never was a guaranteed win: a perfect cheat beats every way of playing.</source>
        <translation>Winst was nooit zeker: een perfecte valsspeler verslaat elke speelwijze.</translation>
    </message>
    <message>
        <source>A win was guaranteed from the start, and you never let it go.</source>
        <translation>De winst was vanaf het begin zeker, en je hebt die nooit weggegeven.</translation>
    </message>
    <message>
        <source>No win was guaranteed at the start, but you got your chance and took it.</source>
        <translation>Aan het begin was winst niet zeker, maar je kreeg je kans en greep die.</translation>
    </message>
    <message>
        <source>You had a guaranteed win. No guess is proven to have let it go.</source>
        <translation>Je had een zekere winst. Van geen enkele beurt is bewezen dat je die daar weggaf.</translation>
    </message>
    <message>
        <source>No guaranteed win was found, though one is not ruled out.</source>
        <translation>Er is geen zekere winst gevonden, al is die niet uitgesloten.</translation>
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
        <source>assisted</source>
        <translation>met hulp</translation>
    </message>
    <message>
        <source>Relaxed (fair + 4)</source>
        <translation>Ontspannen (fair + 4)</translation>
    </message>
    <message>
        <source>Standard (fair + 2)</source>
        <translation>Standaard (fair + 2)</translation>
    </message>
    <message>
        <source>Exact (fair)</source>
        <translation>Precies (fair)</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Zelf kiezen</translation>
    </message>
    <message>
        <source>With best play, a win is guaranteed.</source>
        <translation>Met de beste zetten win je zeker.</translation>
    </message>
    <message>
        <source>Against a perfect cheat, a win is impossible.</source>
        <translation>Van een perfecte valsspeler kun je niet winnen.</translation>
    </message>
    <message>
        <source>Whether a win can be forced is not known.</source>
        <translation>Of winst af te dwingen is, is niet bekend.</translation>
    </message>
    <message>
        <source>The list has only one word this long, so there is no room to cheat.</source>
        <translation>De lijst heeft maar één woord van deze lengte, dus valsspelen kan niet.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lives.</source>
        <translation>
            <numerusform>%Ln leven.</numerusform>
            <numerusform>%Ln levens.</numerusform>
        </translation>
    </message>
    <message>
        <source>{least} to {most} lives, by length.</source>
        <translation>{least} tot {most} levens, afhankelijk van de lengte.</translation>
    </message>
    <message>
        <source>The lives depend on the length. With best play, a win is guaranteed.</source>
        <translation>De levens hangen af van de lengte. Met het beste spel win je zeker.</translation>
    </message>
    <message>
        <source>Whether a win is guaranteed depends on the length.</source>
        <translation>Of de winst zeker is, hangt af van de lengte.</translation>
    </message>
    <message>
        <source>Fair lives are one more than the misses that best play may need.</source>
        <translation>Fair is één leven meer dan het aantal missers dat de beste zetten kunnen kosten.</translation>
    </message>
    <message numerus="yes">
        <source>A perfect cheat forces %Ln misses on a perfect player.</source>
        <translation>
            <numerusform>Een perfecte valsspeler dwingt een perfecte speler tot %Ln misser.</numerusform>
            <numerusform>Een perfecte valsspeler dwingt een perfecte speler tot %Ln missers.</numerusform>
        </translation>
    </message>
    <message>
        <source>A perfect cheat forces between {least} and {most} misses.</source>
        <translation>Een perfecte valsspeler dwingt tussen {least} en {most} missers af.</translation>
    </message>
    <message>
        <source>Point at a key to see how it would split the words.</source>
        <translation>Wijs een toets aan om te zien hoe die de woorden zou verdelen.</translation>
    </message>
    <message numerus="yes">
        <source>{letter} would split the {words} into %Ln families.</source>
        <translation>
            <numerusform>De {letter} zou alles in %Ln familie laten ({words}).</numerusform>
            <numerusform>De {letter} zou de {words} in %Ln families verdelen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{letter} split the {words} into %Ln families.</source>
        <translation>
            <numerusform>De {letter} liet alles in %Ln familie ({words}).</numerusform>
            <numerusform>De {letter} verdeelde de {words} in %Ln families.</numerusform>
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
        <source>It kept the miss, which took your last life.</source>
        <translation>Hij hield de misser, die je laatste leven kostte.</translation>
    </message>
    <message>
        <source>It looked ahead, and kept a smaller one that it judged hardest.</source>
        <translation>Hij dacht vooruit, en hield een kleinere die hij het lastigst vond.</translation>
    </message>
    <message>
        <source>It looked ahead, and judged the largest to be hardest.</source>
        <translation>Hij dacht vooruit, en vond de grootste het lastigst.</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>gehouden</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle spellen</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespeeld</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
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
        <source>Fewest misses</source>
        <translation>Minste missers</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wanneer</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Woord</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Missers</translation>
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
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Onafgemaakt</translation>
    </message>
    <message>
        <source>You can play on, but games cannot be saved in {folder}: {cause}.</source>
        <translation>Je kunt doorspelen, maar spellen kunnen niet worden bewaard in {folder}: {cause}.</translation>
    </message>
    <message>
        <source>Your saved games are from a newer version of Gallows, and are left as they are. You can play, but this version will not save.</source>
        <translation>Je bewaarde spellen zijn van een nieuwere versie van Gallows, en blijven zoals ze zijn. Je kunt spelen, maar deze versie bewaart niets.</translation>
    </message>
    <message numerus="yes">
        <source>The file of saved games was damaged. %Ln games could be rescued, and the old file is kept as {file}.</source>
        <translation>
            <numerusform>Het bestand met bewaarde spellen was beschadigd. %Ln spel kon worden gered, en het oude bestand is bewaard als {file}.</numerusform>
            <numerusform>Het bestand met bewaarde spellen was beschadigd. %Ln spellen konden worden gered, en het oude bestand is bewaard als {file}.</numerusform>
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
        <source>the disk is full or read-only, or writing there is not allowed</source>
        <translation>de schijf is vol of alleen-lezen, of schrijven is daar niet toegestaan</translation>
    </message>
    <message>
        <source>Another Gallows window has also played on in this game. Both games are kept, each on its own.</source>
        <translation>Een ander venster van Gallows heeft ook in dit spel doorgespeeld. Beide spellen worden apart bewaard.</translation>
    </message>
    <message>
        <source>A saved game is damaged and cannot be opened. The others are kept.</source>
        <translation>Een bewaard spel is beschadigd en kan niet worden geopend. De andere blijven bewaard.</translation>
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
        <source>Number of lives</source>
        <translation>Aantal levens</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Openen…</translation>
    </message>
    <message>
        <source>&amp;Word list</source>
        <translation>&amp;Woordenlijst</translation>
    </message>
    <message>
        <source>Len&amp;gth</source>
        <translation>Len&amp;gte</translation>
    </message>
    <message>
        <source>&amp;Lives</source>
        <translation>&amp;Levens</translation>
    </message>
    <message>
        <source>&amp;Opponent</source>
        <translation>&amp;Tegenstander</translation>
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
        <source>Sample of the words</source>
        <translation>Greep uit de woorden</translation>
    </message>
    <message>
        <source>Words per length</source>
        <translation>Woorden per lengte</translation>
    </message>
    <message>
        <source>What was guessed or skipped</source>
        <translation>Wat is aangenomen of overgeslagen</translation>
    </message>
    <message>
        <source>Leave out ca&amp;pitalised entries, such as names</source>
        <translation>Woorden met een &amp;hoofdletter weglaten, zoals namen</translation>
    </message>
    <message>
        <source>Count &amp;accented letters as their base letter (E finds è)</source>
        <translation>Letters met een &amp;accent tellen als gewone letter (E vindt è)</translation>
    </message>
    <message>
        <source>Leave out the c&amp;lues</source>
        <translation>&amp;Omschrijvingen weglaten</translation>
    </message>
    <message>
        <source>Use this list</source>
        <translation>Deze lijst gebruiken</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Codering</translation>
    </message>
    <message>
        <source>La&amp;yout</source>
        <translation>&amp;Indeling</translation>
    </message>
    <message>
        <source>C&amp;olumn</source>
        <translation>&amp;Kolom</translation>
    </message>
    <message>
        <source>no words</source>
        <translation>geen woorden</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln entries:</source>
        <translation>
            <numerusform>%Ln item overgeslagen:</numerusform>
            <numerusform>%Ln items overgeslagen:</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was guessed or skipped.</source>
        <translation>Er is niets aangenomen of overgeslagen.</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Het spel</translation>
    </message>
    <message>
        <source>Find the word by guessing letters: type them, or click the keys. A letter that is not in the word costs a life.</source>
        <translation>Vind het woord door letters te raden: typ ze, of klik op de toetsen. Een letter die niet in het woord zit, kost een leven.</translation>
    </message>
    <message>
        <source>The cheat</source>
        <translation>Het valsspelen</translation>
    </message>
    <message>
        <source>Your opponent has not picked a word. After each guess it sorts the words that still fit into families, by where your letter would go, and keeps one family. Suppose that BAIL, FAIL, HAIL and TREE are left and you guess E: it says no, and keeps three words. It never lies, for at least one word always fits all that it has told you.</source>
        <translation>Je tegenstander heeft geen woord gekozen. Na elke letter verdeelt hij de woorden die nog passen in families, naar de plaats van jouw letter, en houdt hij één familie. Stel dat BAK, DAK, TAK en ZEE over zijn en je raadt de E: hij zegt nee, en houdt drie woorden over. Hij liegt nooit, want er past altijd minstens één woord bij alles wat hij heeft gezegd.</translation>
    </message>
    <message>
        <source>You can win</source>
        <translation>Je kunt winnen</translation>
    </message>
    <message>
        <source>Gallows works out how many misses a perfect cheat can force. One life more than that is fair: best play then always wins, and so does following every hint.</source>
        <translation>Gallows berekent hoeveel missers een perfecte valsspeler kan afdwingen. Eén leven meer is fair: met de beste zetten win je dan altijd, en ook als je elke hint volgt.</translation>
    </message>
    <message>
        <source>See how it is done</source>
        <translation>Zie hoe hij het doet</translation>
    </message>
    <message>
        <source>Behind the scenes shows the families as you play, and the review goes through a finished game guess by guess. A game with a hint, an undo, a retry or a look behind the scenes counts as assisted.</source>
        <translation>Achter de schermen zie je de families terwijl je speelt, en de terugblik loopt een afgelopen spel beurt voor beurt na. Een spel met een hint, een teruggenomen zet of een blik achter de schermen telt als gespeeld met hulp.</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Tegenstanders</translation>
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
        <source>Hangman that cheats without ever lying, and then shows how.</source>
        <translation>Galgje dat valsspeelt zonder ooit te liegen, en daarna laat zien hoe.</translation>
    </message>
    <message>
        <source>Made with Python and with Qt for Python {version}, which is under the LGPL.</source>
        <translation>Gemaakt met Python en met Qt for Python {version}, dat onder de LGPL valt.</translation>
    </message>
    <message>
        <source>The English words come from SCOWL, and the Dutch words from OpenTaal.</source>
        <translation>De Engelse woorden komen van SCOWL, en de Nederlandse van OpenTaal.</translation>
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
        <source>Games counted</source>
        <translation>Meegetelde spellen</translation>
    </message>
    <message>
        <source>Unassisted games</source>
        <translation>Spellen zonder hulp</translation>
    </message>
    <message>
        <source>Assisted games</source>
        <translation>Spellen met hulp</translation>
    </message>
    <message>
        <source>Games by word length; the solid part was won</source>
        <translation>Spellen per woordlengte; het dichte deel is gewonnen</translation>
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
        <source>Results</source>
        <translation>Resultaten</translation>
    </message>
    <message>
        <source>No such games yet.</source>
        <translation>Nog geen spellen van deze soort.</translation>
    </message>
    <message>
        <source>{length} letters: won {won} of {played}</source>
        <translation>{length} letters: {won} van {played} gewonnen</translation>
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
        <source>Guess by guess</source>
        <translation>Beurt voor beurt</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>Bewijs</translation>
    </message>
    <message>
        <source>It never lied: “{word}” fits every reply.</source>
        <translation>Hij loog nooit: “{word}” past bij elk antwoord.</translation>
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
            <numerusform>Nog %Ln woord past</numerusform>
            <numerusform>Nog %Ln woorden passen</numerusform>
        </translation>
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
        <source>The accents were garbled by an earlier conversion, and were repaired.</source>
        <translation>De accenten waren door een eerdere omzetting verminkt, en zijn hersteld.</translation>
    </message>
    <message>
        <source>the file is not in the encoding {encoding}; choose another.</source>
        <translation>het bestand heeft niet de codering {encoding}; kies een andere.</translation>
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
        <source>a Word document is not a word list; save it as plain text.</source>
        <translation>een Word-document is geen woordenlijst; sla het op als platte tekst.</translation>
    </message>
    <message>
        <source>the file is a compressed archive; unpack it and open the list.</source>
        <translation>het bestand is een gecomprimeerd archief; pak het uit en open de lijst.</translation>
    </message>
    <message>
        <source>a PDF is not a word list; save it as text.</source>
        <translation>een pdf is geen woordenlijst; sla het op als tekst.</translation>
    </message>
    <message>
        <source>the file is rich text; save it as plain text.</source>
        <translation>het bestand is opgemaakte tekst (RTF); sla het op als platte tekst.</translation>
    </message>
    <message>
        <source>the file is an old or password-protected Word or Excel document; save it as plain text, or as .xlsx without a password.</source>
        <translation>het bestand is een oud of met een wachtwoord beveiligd Word- of Excel-document; sla het op als platte tekst, of als .xlsx zonder wachtwoord.</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel-werkmap</translation>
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
        <source>One entry on each line</source>
        <translation>Eén item per regel</translation>
    </message>
    <message>
        <source>Words with spaces between them</source>
        <translation>Woorden met spaties ertussen</translation>
    </message>
    <message>
        <source>Words with commas between them</source>
        <translation>Woorden met komma’s ertussen</translation>
    </message>
    <message>
        <source>A word and a number on each line</source>
        <translation>Een woord en een getal per regel</translation>
    </message>
    <message>
        <source>A word and its meaning on each line</source>
        <translation>Een woord en zijn betekenis per regel</translation>
    </message>
    <message>
        <source>Table with tabs</source>
        <translation>Tabel met tabs</translation>
    </message>
    <message>
        <source>Table with commas</source>
        <translation>Tabel met komma’s</translation>
    </message>
    <message>
        <source>Table with semicolons</source>
        <translation>Tabel met puntkomma’s</translation>
    </message>
    <message>
        <source>Table with vertical bars</source>
        <translation>Tabel met verticale strepen</translation>
    </message>
    <message>
        <source>Table with spaces</source>
        <translation>Tabel met spaties</translation>
    </message>
    <message>
        <source>the file does not have the chosen layout; choose another.</source>
        <translation>het bestand heeft niet de gekozen indeling; kies een andere.</translation>
    </message>
    <message>
        <source>The layout was taken to be “{layout}”.</source>
        <translation>Als indeling is “{layout}” aangenomen.</translation>
    </message>
    <message>
        <source>The quotation marks do not pair up, so each line is one row.</source>
        <translation>De aanhalingstekens vormen geen paren, dus elke regel is één rij.</translation>
    </message>
    <message>
        <source>There is no .aff file beside the dictionary, so every stem was taken for a word.</source>
        <translation>Er staat geen .aff-bestand naast het woordenboek, dus elke stam is als woord genomen.</translation>
    </message>
    <message>
        <source>the JSON is incomplete; download or export the file again.</source>
        <translation>de JSON is onvolledig; download of exporteer het bestand opnieuw.</translation>
    </message>
    <message>
        <source>the JSON is damaged at line {line}, column {column}; repair it there.</source>
        <translation>de JSON is beschadigd op regel {line}, kolom {column}; herstel het daar.</translation>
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
        <translation>de XML definieert entiteiten, en die worden niet ingevuld; sla het op zonder.</translation>
    </message>
    <message>
        <source>the XML is damaged or incomplete at line {line}; repair it or export it again.</source>
        <translation>de XML is beschadigd of onvolledig op regel {line}; herstel het of exporteer het opnieuw.</translation>
    </message>
    <message>
        <source>Bullets and numbers at the start of a line were left out.</source>
        <translation>Opsommingstekens en nummers aan het begin van een regel zijn weggelaten.</translation>
    </message>
    <message>
        <source>Possible headings were read as words: {words}</source>
        <translation>Mogelijke koppen zijn als woord gelezen: {words}</translation>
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
        <source>All lists</source>
        <translation>Alle lijsten</translation>
    </message>
    <message>
        <source>the workbook is damaged; save it again as .xlsx or CSV.</source>
        <translation>de werkmap is beschadigd; sla die opnieuw op als .xlsx of CSV.</translation>
    </message>
    <message>
        <source>this kind of document is not a word list; save it as text, CSV or .xlsx.</source>
        <translation>dit soort document is geen woordenlijst; sla het op als tekst, CSV of .xlsx.</translation>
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
        <source>the file does not have the chosen column; choose another.</source>
        <translation>het bestand heeft de gekozen kolom niet; kies een andere.</translation>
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
        <source>every word starts with a capital; do not leave those out.</source>
        <translation>elk woord begint met een hoofdletter; laat die niet weg.</translation>
    </message>
    <message>
        <source>entries with a space cannot be played; put one word on each line.</source>
        <translation>items met een spatie zijn niet te spelen; zet één woord op elke regel.</translation>
    </message>
    <message>
        <source>no entry is made of letters; put one word on each line, of at most {limit} letters.</source>
        <translation>geen enkel item bestaat uit letters; zet op elke regel één woord van hoogstens {limit} letters.</translation>
    </message>
    <message>
        <source>read as a title, a heading or a comment</source>
        <translation>gelezen als titel, kop of opmerking</translation>
    </message>
    <message>
        <source>with a space</source>
        <translation>met een spatie</translation>
    </message>
    <message>
        <source>with a hyphen</source>
        <translation>met een koppelteken</translation>
    </message>
    <message>
        <source>with an apostrophe</source>
        <translation>met een apostrof</translation>
    </message>
    <message>
        <source>with a digit</source>
        <translation>met een cijfer</translation>
    </message>
    <message>
        <source>with a character that is not a letter</source>
        <translation>met een teken dat geen letter is</translation>
    </message>
    <message>
        <source>with a damaged character</source>
        <translation>met een beschadigd teken</translation>
    </message>
    <message>
        <source>with more than {limit} letters</source>
        <translation>met meer dan {limit} letters</translation>
    </message>
    <message>
        <source>with nothing in the column of words</source>
        <translation>met niets in de kolom met woorden</translation>
    </message>
    <message>
        <source>marked in the dictionary as not standing alone</source>
        <translation>volgens het woordenboek geen zelfstandig woord</translation>
    </message>
    <message>
        <source>starting with a capital</source>
        <translation>met een hoofdletter</translation>
    </message>
    <message>
        <source>with letters that are foreign to this list</source>
        <translation>met letters die vreemd zijn aan deze lijst</translation>
    </message>
</context>
</TS>
