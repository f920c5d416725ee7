<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gallows">
    <comment>Gallows homework or back-up</comment>
    <comment xml:lang="nl">Huiswerk of reservekopie van Gallows</comment>
    <icon name="gallows"/>
    <glob pattern="*.gallows"/>
  </mime-type>
</mime-info>
