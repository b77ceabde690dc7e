<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-puzzlebox">
    <comment>Puzzlebox game</comment>
    <sub-class-of type="application/json"/>
    <icon name="puzzlebox"/>
    <glob pattern="*.puzzlebox"/>
  </mime-type>
  <mime-type type="application/x-puzzlebox-plugin">
    <comment>Puzzlebox plugin</comment>
    <sub-class-of type="application/zip"/>
    <icon name="puzzlebox"/>
    <glob pattern="*.puzzleplugin"/>
  </mime-type>
</mime-info>
