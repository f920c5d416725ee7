<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nl">
<context>
    <name></name>
    <message>
        <source>&amp;New game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open word list…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check this &amp;word list…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Give up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Look up the word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Behind the scenes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Gallows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;ecent lists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gallows</source>
        <comment>the picture</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alphabetical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{list} has no word of %Ln letters, so this game has another length.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Working out the fair lives…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open word list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading {file}…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No browser could be started. The address is {address}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete all past games and their statistics? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong in Gallows. Your saved games are not affected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The details are in {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Honest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks one word at the start and sticks to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the largest family of words that still fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinks ahead, and keeps the family that costs you most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>miss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking about {letter}…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You already tried {letter}. That costs nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welcome back. Your game is as you left it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken back. Try another letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln lives left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The word was “{word}”. Or so it says: %Ln other words fit too.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The word was “{word}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clue: {clue}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess a letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Yes, {letter} is in the word %Ln times.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No, there is no {letter}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try {letter}: it is in every word that still fits, so it cannot miss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try {letter}: it is in {some} of the {all} words that fit, and following the hints is sure to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try {letter}: it is in {some} of the {all} words that fit, though a perfect cheat can no longer be beaten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try {letter}: it is in {some} of the {all} words that fit, though a win is not proven.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for the best play…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{letter} is in none of these words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{letter} had to be there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{letter} is in {some} of these words, and in its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{letter} is in {some} of these words, but not in its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{letter} is in {some} of these words; it kept the {kept} with this pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{letter} is in {some} of these words; it kept the {kept} without</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win let go: {best} was best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+1 miss: {best} was best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ended before the first guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You gave up while a win was still guaranteed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You let a guaranteed win go at guess {count}, {letter}, and won anyway.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You could have won: at guess {count}, {best} kept the win and {letter} lost it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There never was a guaranteed win: a perfect cheat beats every way of playing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A win was guaranteed from the start, and you never let it go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No win was guaranteed at the start, but you got your chance and took it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You had a guaranteed win. No guess is proven to have let it go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No guaranteed win was found, though one is not ruled out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln letters</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>misses: {misses}/{lives}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>assisted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relaxed (fair + 4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard (fair + 2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact (fair)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With best play, a win is guaranteed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against a perfect cheat, a win is impossible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a win can be forced is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list has only one word this long, so there is no room to cheat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln lives.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{least} to {most} lives, by length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a win is guaranteed depends on the length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair lives are one more than the misses that best play may need.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A perfect cheat forces %Ln misses on a perfect player.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A perfect cheat forces between {least} and {most} misses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at a key to see how it would split the words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{letter} would make %Ln families of {words}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{letter} made %Ln families of {words}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It did not choose: it kept the word it picked at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It had no choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the largest, it kept one that shows the fewest letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It kept the largest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It kept the miss, which took your last life.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It kept a smaller one: looking ahead, it found none harder for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It kept the largest: looking ahead, it found none harder for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can play on, but games cannot be saved in {folder}: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your saved games are from a newer version of Gallows, and are left as they are. You can play, but this version will not save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file of saved games was damaged, so a new one has been started. The old one is kept as {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program has locked the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk is full or read-only, or writing there is not allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another Gallows window has also played on in this game. Both games are kept, each on its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved game is damaged and cannot be opened. The others are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gallows, {misses} of {lives} parts drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lives: {left} of {lives}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snowman, {misses} of {lives} parts melted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word: {pattern}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of lives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Word list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Len&amp;gth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the word list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample of the words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words per length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was guessed or skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out ca&amp;pitalised entries, such as names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count &amp;accented letters as their base letter (E finds è)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>La&amp;yout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;olumn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no words</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln entries.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was guessed or skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the word by guessing letters: type them, or click the keys. A letter that is not in the word costs a life.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cheat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your opponent has not picked a word. After each guess it sorts the words that still fit into families, by where your letter would go, and keeps one family. Suppose that BAIL, FAIL, HAIL and TREE are left and you guess E: it says no, and keeps three words. It never lies, for at least one word always fits all that it has told you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gallows works out how many misses a perfect cheat can force. One life more than that is fair: best play then always wins, and so does following every hint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See how it is done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behind the scenes shows the families as you play, and the review goes through a finished game guess by guess. A game with a hint, an undo, a retry or a look behind the scenes counts as assisted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hangman that cheats without ever lying, and then shows how.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made with Python and with Qt for Python {version}, which is under the LGPL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The English words come from SCOWL, and the Dutch words from OpenTaal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Gallows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unassisted games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assisted games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games by word length; the solid part was won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such games yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{length} letters: won {won} of {played}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words remaining</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess by guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It never lied: “{word}” fits every reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other word fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It kept this word all along, though %Ln others fit:</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It could still have claimed %Ln other words:</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Behind the scenes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Families</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the words</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln words still fit</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Still possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The accents were garbled by an earlier conversion, and were repaired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is not in the encoding {encoding}; choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is binary or damaged, not text; choose a text file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty; add some words, one on each line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encoding is uncertain. The file was read as {encoding}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file does not exist; check its name and folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you have no permission to read the file; change that, or use a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is unreadable ({reason}); try a copy of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a folder; choose a file inside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a pipe or a device, not a file; save the words in a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a Word document is not a word list; save it as plain text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is a compressed archive; unpack it and open the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a PDF is not a word list; save it as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is rich text; save it as plain text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is an old or password-protected Word or Excel document; save it as plain text, or as .xlsx without a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KVTML vocabulary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hunspell dictionary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One entry on each line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words with spaces between them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words with commas between them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A word and a number on each line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A word and its meaning on each line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table with tabs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table with commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table with semicolons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table with vertical bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table with spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file does not have the chosen layout; choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layout was taken to be “{layout}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quotation marks do not pair up, so each line is one row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no .aff file beside the dictionary, so every stem was taken for a word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON is incomplete; download or export the file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON is damaged at line {line}, column {column}; repair it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is a web page or XML, not KVTML; save it as plain text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The words were taken from “{column}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the XML defines entities, which are not expanded; save it without them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the XML is damaged or incomplete at line {line}; repair it or export it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bullets and numbers at the start of a line were left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column {number}: {example}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All lists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the workbook is damaged; save it again as .xlsx or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this kind of document is not a word list; save it as text, CSV or .xlsx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is too large, over {limit} MB; split it into smaller lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list has too many words, over {limit}; split it into smaller lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its alphabet has over {limit} different letters, too many for a keyboard; keep the words of one alphabet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the data is nested too deeply; save the words as a plain list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is a title, a heading or a comment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry has a space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry has a hyphen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry has an apostrophe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry has a digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry has a character that is not a letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry has a damaged character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry is longer than {limit} letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row has nothing in the column of words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dictionary says that the entry is not a word by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry starts with a capital.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry has letters that are foreign to this list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read “{name}”: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file does not have the chosen column; choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list seems to be Turkish, so the letter I was read as ı.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list has Turkish letters, but only a few, so the letter I was read as i.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every word starts with a capital; do not leave those out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no entry is made of letters only, at most {limit}; put one word on each line.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
