<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-orrery-scenario">
    <comment>Orrery scenario</comment>
    <comment xml:lang="fr">Scénario Orrery</comment>
    <comment xml:lang="ja">Orrery シナリオ</comment>
    <sub-class-of type="application/json"/>
    <icon name="orrery"/>
    <glob pattern="*.orrery"/>
    <magic priority="60">
      <match type="string" value='"orrery-scenario"' offset="0:256"/>
    </magic>
  </mime-type>
</mime-info>
