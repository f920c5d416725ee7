<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name></name>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stars</source>
        <translation>
            <numerusform>%Ln star</numerusform>
            <numerusform>%Ln stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln words, such as {names}</source>
        <translation>
            <numerusform>%Ln word, such as {names}</numerusform>
            <numerusform>%Ln words, such as {names}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lives left</source>
        <translation>
            <numerusform>%Ln life left</numerusform>
            <numerusform>%Ln lives left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Press {number} for {reply}: %Ln words</source>
        <translation>
            <numerusform>Press {number} for {reply}: %Ln word</numerusform>
            <numerusform>Press {number} for {reply}: %Ln words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln words to hide behind</source>
        <translation>
            <numerusform>%Ln word to hide behind</numerusform>
            <numerusform>%Ln words to hide behind</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes, the letter {guess} is in it %Ln times.</source>
        <translation>
            <numerusform>Yes, the letter {guess} is in it %Ln time.</numerusform>
            <numerusform>Yes, the letter {guess} is in it %Ln times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln letters</source>
        <translation>
            <numerusform>%Ln letter</numerusform>
            <numerusform>%Ln letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A perfect cheat makes a perfect player miss %Ln times.</source>
        <translation>
            <numerusform>A perfect cheat makes a perfect player miss %Ln time.</numerusform>
            <numerusform>A perfect cheat makes a perfect player miss %Ln times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lives.</source>
        <translation>
            <numerusform>%Ln life.</numerusform>
            <numerusform>%Ln lives.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It kept this word all along, though %Ln others fit:</source>
        <translation>
            <numerusform>It kept this word all along, though %Ln other fits:</numerusform>
            <numerusform>It kept this word all along, though %Ln others fit:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It could still have claimed %Ln other words:</source>
        <translation>
            <numerusform>It could still have claimed %Ln other word:</numerusform>
            <numerusform>It could still have claimed %Ln other words:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln words still fit</source>
        <translation>
            <numerusform>%Ln word still fits</numerusform>
            <numerusform>%Ln words still fit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At the end of the list are %Ln rows that were left out: {examples}. Tick them to put them back.</source>
        <translation>
            <numerusform>At the end of the list is %Ln row that was left out: {examples}. Tick it to put it back.</numerusform>
            <numerusform>At the end of the list are %Ln rows that were left out: {examples}. Tick them to put them back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln entries:</source>
        <translation>
            <numerusform>Skipped %Ln entry:</numerusform>
            <numerusform>Skipped %Ln entries:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file of saved games was damaged. %Ln games could be rescued, and the old file is kept as {file}.</source>
        <translation>
            <numerusform>The file of saved games was damaged. %Ln game could be rescued, and the old file is kept as {file}.</numerusform>
            <numerusform>The file of saved games was damaged. %Ln games could be rescued, and the old file is kept as {file}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trying {guess} would split the {words} into %Ln families.</source>
        <translation>
            <numerusform>Trying {guess} would split the {words} into %Ln family.</numerusform>
            <numerusform>Trying {guess} would split the {words} into %Ln families.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trying {guess} split the {words} into %Ln families.</source>
        <translation>
            <numerusform>Trying {guess} split the {words} into %Ln family.</numerusform>
            <numerusform>Trying {guess} split the {words} into %Ln families.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln misses</source>
        <translation>
            <numerusform>%Ln miss</numerusform>
            <numerusform>%Ln misses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wins in a row</source>
        <translation>
            <numerusform>Streak: %Ln win</numerusform>
            <numerusform>%Ln wins in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep number {place}. It forces %Ln more misses.</source>
        <translation>
            <numerusform>Keep number {place}. It forces %Ln more miss.</numerusform>
            <numerusform>Keep number {place}. It forces %Ln more misses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep your streak of %Ln going!</source>
        <translation>
            <numerusform>Win again for two days in a row!</numerusform>
            <numerusform>Keep your streak of %Ln going!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln days in a row</source>
        <translation>
            <numerusform>Streak: %Ln day</numerusform>
            <numerusform>%Ln days in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rows of the list “{name}” are damaged. The others are kept.</source>
        <translation>
            <numerusform>%Ln row of the list “{name}” is damaged. The others are kept.</numerusform>
            <numerusform>%Ln rows of the list “{name}” are damaged. The others are kept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You found {word}, with %Ln misses.</source>
        <translation>
            <numerusform>You found {word}, with %Ln miss.</numerusform>
            <numerusform>You found {word}, with %Ln misses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lives</source>
        <translation>
            <numerusform>%Ln life</numerusform>
            <numerusform>%Ln lives</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Looking for the one word that fitted, {word}, cost you %Ln misses.</source>
        <translation>
            <numerusform>Looking for the one word that fitted, {word}, cost you %Ln miss.</numerusform>
            <numerusform>Looking for the one word that fitted, {word}, cost you %Ln misses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over your last %Ln puzzles, your rating went from {then} to {now}.</source>
        <translation>
            <numerusform>Your first puzzle took your rating from {then} to {now}.</numerusform>
            <numerusform>Over your last %Ln puzzles, your rating went from {then} to {now}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cost you nothing, and I have only %Ln words left.</source>
        <translation>
            <numerusform>It cost you nothing, and I have only %Ln word left.</numerusform>
            <numerusform>It cost you nothing, and I have only %Ln words left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cost a life, but you can handle my last %Ln words.</source>
        <translation>
            <numerusform>It cost a life, but you can handle my last %Ln word.</numerusform>
            <numerusform>It cost a life, but you can handle my last %Ln words.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To tell them apart, you must risk your last %Ln lives.</source>
        <translation>
            <numerusform>To tell them apart, you must risk your last life.</numerusform>
            <numerusform>To tell them apart, you must risk your last %Ln lives.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln misses, par {par}</source>
        <translation>
            <numerusform>%Ln miss, par {par}</numerusform>
            <numerusform>%Ln misses, par {par}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %Ln more games without help to see your trend.</source>
        <translation>
            <numerusform>Play %Ln more game without help to see your trend.</numerusform>
            <numerusform>Play %Ln more games without help to see your trend.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rows were in the list already.</source>
        <translation>
            <numerusform>%Ln row was in the list already.</numerusform>
            <numerusform>%Ln rows were in the list already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln files were no hand-ins. Open homework or a back-up on its own.</source>
        <translation>
            <numerusform>One file was left out. Open homework or a back-up on its own.</numerusform>
            <numerusform>%Ln files were left out. Open homework or a back-up on its own.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more files could not be opened.</source>
        <translation>
            <numerusform>One more file could not be opened.</numerusform>
            <numerusform>%Ln more files could not be opened.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln handed in</source>
        <translation>
            <numerusform>%Ln handed in</numerusform>
            <numerusform>%Ln handed in</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of your lists could not be read, and are left out.</source>
        <translation>
            <numerusform>%Ln of your lists could not be read, and is left out.</numerusform>
            <numerusform>%Ln of your lists could not be read, and are left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cells are chosen.</source>
        <translation>
            <numerusform>%Ln cell is chosen.</numerusform>
            <numerusform>%Ln cells are chosen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln cells.</source>
        <translation>
            <numerusform>Copied %Ln cell.</numerusform>
            <numerusform>Copied %Ln cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut %Ln cells</source>
        <translation>
            <numerusform>Cut %Ln cell</numerusform>
            <numerusform>Cut %Ln cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared %Ln cells</source>
        <translation>
            <numerusform>Cleared %Ln cell</numerusform>
            <numerusform>Cleared %Ln cells</numerusform>
        </translation>
    </message>
</context>
</TS>
