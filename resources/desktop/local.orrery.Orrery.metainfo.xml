<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.orrery.Orrery</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Orrery</name>
  <summary>Simulate gravity and cloth, and see how far to trust the results</summary>
  <summary xml:lang="fr">Simuler la gravitation et le tissu, et mesurer la fiabilité des résultats</summary>
  <summary xml:lang="ja">重力と布をシミュレーションし、結果の信頼性を確かめます</summary>
  <description>
    <p>
      Orrery is a workbench for teachers, students and researchers. Edit bodies in tables, watch them in 3D, compare
      integrators in plots, and save and load scenarios. Playback speed never changes the physics.
    </p>
  </description>
  <launchable type="desktop-id">orrery.desktop</launchable>
  <provides>
    <binary>orrery</binary>
    <binary>orrery-cli</binary>
    <mediatype>application/x-orrery-scenario</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
