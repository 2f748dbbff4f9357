<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="actors" tilewidth="48" tileheight="48" tilecount="32" columns="8">
 <image source="../art/actors.png" width="384" height="192"/>
 <tile id="0" type="hero">
  <properties>
   <property name="name" value="stand-right"/>
  </properties>
  <animation>
   <frame tileid="0" duration="450"/>
   <frame tileid="1" duration="450"/>
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="run-right"/>
  </properties>
  <animation>
   <frame tileid="2" duration="80"/>
   <frame tileid="3" duration="80"/>
   <frame tileid="4" duration="80"/>
   <frame tileid="5" duration="80"/>
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="jump-right"/>
  </properties>
 </tile>
 <tile id="7" type="snail">
  <properties>
   <property name="name" value="snail-right"/>
   <property name="range" type="int" value="96"/>
  </properties>
  <animation>
   <frame tileid="7" duration="300"/>
   <frame tileid="23" duration="300"/>
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="stand-left"/>
  </properties>
  <animation>
   <frame tileid="8" duration="450"/>
   <frame tileid="9" duration="450"/>
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="run-left"/>
  </properties>
  <animation>
   <frame tileid="10" duration="80"/>
   <frame tileid="11" duration="80"/>
   <frame tileid="12" duration="80"/>
   <frame tileid="13" duration="80"/>
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="jump-left"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="snail-left"/>
  </properties>
  <animation>
   <frame tileid="15" duration="300"/>
   <frame tileid="31" duration="300"/>
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="berry"/>
   <property name="spawn" value="berry"/>
  </properties>
  <animation>
   <frame tileid="16" duration="200"/>
   <frame tileid="17" duration="200"/>
   <frame tileid="18" duration="200"/>
   <frame tileid="17" duration="200"/>
  </animation>
 </tile>
 <tile id="19" type="mushroom">
  <properties>
   <property name="bounce" type="int" value="1350"/>
  </properties>
  <animation>
   <frame tileid="19" duration="400"/>
   <frame tileid="20" duration="400"/>
  </animation>
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="raised-flag"/>
  </properties>
  <animation>
   <frame tileid="21" duration="220"/>
   <frame tileid="22" duration="220"/>
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="sparkle"/>
  </properties>
  <animation>
   <frame tileid="24" duration="70"/>
   <frame tileid="25" duration="70"/>
   <frame tileid="26" duration="70"/>
  </animation>
 </tile>
 <tile id="27" type="flag"/>
</tileset>
