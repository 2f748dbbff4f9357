<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="blocks" tilewidth="32" tileheight="32" tilecount="4" columns="4">
 <image source="blocks.png" width="128" height="32"/>
 <tile id="1">
  <objectgroup>
   <object id="1" x="0" y="32">
    <polygon points="0,0 32,-32 32,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="oneWay" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
