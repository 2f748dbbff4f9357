<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="24" columns="8">
 <properties>
  <property name="material" value="stone"/>
 </properties>
 <image source="tiles.png" width="128" height="48"/>
 <tile id="0" type="ground">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="friction" type="float" value="0.25"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="crate"/>
   <property name="solid" value="true"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="water"/>
  </properties>
  <animation>
   <frame tileid="2" duration="100"/>
   <frame tileid="3" duration="250"/>
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="oneWay" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="slope"/>
  </properties>
  <objectgroup>
   <object id="1" x="0" y="16">
    <polygon points="0,0 16,-16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="spawn" value="bat"/>
   <property name="speed" type="int" value="3"/>
  </properties>
 </tile>
</tileset>
