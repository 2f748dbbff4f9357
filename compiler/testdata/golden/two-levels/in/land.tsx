<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="land" tilewidth="4" tileheight="4" tilecount="5" columns="5">
 <image source="land.png" width="20" height="4"/>
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4">
    <polygon points="0,0 4,-4 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="100"/>
   <frame tileid="3" duration="200"/>
  </animation>
 </tile>
 <tile id="4" type="Coin"/>
</tileset>
