<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-marchland+yaml">
    <comment>Marchland map, scenario or game</comment>
    <sub-class-of type="application/x-yaml"/>
    <icon name="marchland"/>
    <glob pattern="*.map.yaml"/>
    <glob pattern="*.scenario.yaml"/>
    <glob pattern="*.game.yaml"/>
    <glob pattern="*.packet.yaml"/>
  </mime-type>
  <mime-type type="application/x-marchland-turn">
    <comment>Marchland turn</comment>
    <icon name="marchland"/>
    <glob pattern="*.turn"/>
  </mime-type>
</mime-info>
