/* Written by scripts/bundle.py. Do not edit. Licences: NOTICES.md, and the folders of static/vendor. */
import{useEffect as useEffect23,useState as useState47}from"preact/hooks";var boot=JSON.parse(document.getElementById("boot")?.textContent??"{}");var prepBattle={get id(){return new URLSearchParams(
location.search).get("battle")},set id(battle2){if(battle2!==this.id)history.replaceState(null,"",location.pathname+(battle2?
`?battle=${battle2}`:""))}};var localStore={get(name){try{return localStorage.getItem(`shieldwall ${name}`)}catch{return null}},
set(name,value){try{localStorage.setItem(`shieldwall ${name}`,value)}catch{}}};import{useEffect as useEffect3,useState as useState5}from"preact/hooks";import htm from"htm";import{h,render}from"preact";import{useLayoutEffect,useRef,useState}from"preact/hooks";var AT_ONCE=4;var RETRIES_MS=[1e3,3e3];var HOME=`/${{gm:"gm",table:"tv",player:"join"}[boot.role]}/${boot.key}`;var seatHeader={
seat:()=>""};var tileAddress=({picture},level,column,row)=>`${HOME}/tiles/${picture}/${level}/${column}/${row}`;var portraitAddress=picture=>`${HOME}\
/portraits/${picture}`;var queue=[];var underWay=0;async function download(address){if(underWay<AT_ONCE)underWay++;else await new Promise(
go=>queue.push(()=>go(null)));try{const response=await fetch(address,{headers:{"X-Seat":seatHeader.seat()}});return response.
ok?await response.blob():null}finally{const next=queue.pop();if(next)next();else underWay--}}var ImageCache=class{#kept=new Map;#coming=new Map;#refused=new Set;#current=new Set;#most;constructor(most){
this.#most=most}get(address){const picture=this.#kept.get(address);if(picture&&this.#kept.delete(address))this.#kept.set(
address,picture);return picture}fetch(address){if(this.#kept.has(address)&&this.#isCurrent(address)||this.#refused.has(address))
return null;const coming2=this.#coming.get(address)??this.#load(address).finally(()=>this.#coming.delete(address));this.#coming.
set(address,coming2);return coming2}#isCurrent(address){return this.#current.has(address)&&!this.#coming.has(address)}outdate(){
this.#current.clear()}askAgain(){this.#refused.clear()}async#load(address,failures=0){this.#current.add(address);try{const file=await download(
address);if(file)return this.#keep(address,await createImageBitmap(file))}catch{if(failures<RETRIES_MS.length){await new Promise(
rested=>setTimeout(rested,RETRIES_MS[failures]));return this.#load(address,failures+1)}}this.#refused.add(address)}#keep(address,picture){
this.#kept.get(address)?.close();this.#kept.set(address,picture);for(const[old,one]of this.#kept){if(this.#kept.size<=this.#most)
break;this.#kept.delete(old);one.close()}}};var mapTiles=new ImageCache(48+Math.ceil(1.5*screen.width*screen.height*devicePixelRatio**
2/360**2));var portraits=new ImageCache(Number.POSITIVE_INFINITY);var loadedPortrait=({portrait})=>portrait?portraits.get(portraitAddress(portrait)):void 0;var fetchPortrait=token=>token?.
portrait?portraits.fetch(portraitAddress(token.portrait)):null;function drawPortrait(pen,image,at,radius,frame){const side=Math.
min(image.width,image.height);const[left,top]=[(image.width-side)/2,(image.height-side)/5];pen.save();if(frame)pen.clip(
frame);pen.imageSmoothingQuality="high";pen.drawImage(image,left,top,side,side,at.x-radius,at.y-radius,2*radius,2*radius);
pen.restore()}var ROOT_3=Math.sqrt(3);var DIRECTIONS=[[1,0],[1,-1],[0,-1],[-1,0],[-1,1],[0,1]];var ORIGIN={x:0,y:0};var SIX=[0,1,2,3,4,
5];var hexKey=hex=>`${hex[0]},${hex[1]}`;var hexNumber=hex=>hex[0]*8192+hex[1];var edgeKey=between2=>between2.map(hexKey).
sort().join(" ");var sameHex=(a,b)=>!!a&&!!b&&a[0]===b[0]&&a[1]===b[1];function step([q,r],direction){const[dq,dr]=DIRECTIONS[direction%
6];return[q+dq,r+dr]}var neighbours=hex=>SIX.map(side=>step(hex,side));var hexesBetween=([q,r],[toQ,toR])=>Math.max(Math.
abs(toQ-q),Math.abs(toR-r),Math.abs(toQ-q+toR-r));function hexesAround([q,r],radius){const hexes=[];for(let dq=-radius;dq<=
radius;dq++){for(let dr=Math.max(-radius,-dq-radius);dr<=Math.min(radius,radius-dq);dr++)hexes.push([q+dq,r+dr])}return hexes}
function footprintHexes({at,facing,footprint}){const others=footprint===7?SIX:[facing+3,facing+2].slice(0,footprint-1);return[
at,...others.map(direction=>step(at,direction))]}var between=(a,b,share2)=>({x:a.x+(b.x-a.x)*share2,y:a.y+(b.y-a.y)*share2});
var distance=(a,b)=>Math.hypot(a.x-b.x,a.y-b.y);var bearing=(from,to)=>Math.atan2(to.y-from.y,to.x-from.x);var nearestOn=(a,b,point)=>between(
a,b,((point.x-a.x)*(b.x-a.x)+(point.y-a.y)*(b.y-a.y))/distance(a,b)**2);var toward=(from,angle,far)=>({x:from.x+Math.cos(
angle)*far,y:from.y+Math.sin(angle)*far});function middle(points){const sum=points.reduce((a,b)=>({x:a.x+b.x,y:a.y+b.y}));
return{x:sum.x/points.length,y:sum.y/points.length}}function boxAround(points,margin){const[xs,ys]=[points.map(point=>point.
x),points.map(point=>point.y)];return{left:Math.min(...xs)-margin,top:Math.min(...ys)-margin,right:Math.max(...xs)+margin,
bottom:Math.max(...ys)+margin}}function grown({left,top,right,bottom},by){return{left:left-by,top:top-by,right:right+by,
bottom:bottom+by}}var within=(box,room)=>box.left>=room.left&&box.right<=room.right&&box.top>=room.top&&box.bottom<=room.
bottom;var isInside=({x,y},box)=>x>box.left&&x<box.right&&y>box.top&&y<box.bottom;var intersection=(a,b)=>({left:Math.max(
a.left,b.left),top:Math.max(a.top,b.top),right:Math.min(a.right,b.right),bottom:Math.min(a.bottom,b.bottom)});var overlap=(a,b)=>a.
left<b.right&&b.left<a.right&&a.top<b.bottom&&b.top<a.bottom;var Layout=class{constructor({orientation,columns,rows,first_column=0,
first_row=0}){this.pointy=orientation==="pointy";this.columns=columns;this.rows=rows;this.firstColumn=first_column;this.
firstRow=first_row;this.corners=SIX.map(direction=>toward({x:0,y:0},this.angle(direction)+Math.PI/6,1))}angle(direction){
return(this.pointy?0:Math.PI/6)-direction*Math.PI/3}centre([q,r]){return this.pointy?{x:ROOT_3*(q+r/2),y:1.5*r}:{x:1.5*q,
y:ROOT_3*(r+q/2)}}centres(hexes){return hexes.map(hex=>this.centre(hex))}nearest(hexes,point){return hexes.reduce((a,b)=>distance(
this.centre(b),point)<distance(this.centre(a),point)?b:a)}hexAt({x,y}){const[q,r]=this.pointy?[x/ROOT_3-y/3,y/1.5]:[x/1.5,
y/ROOT_3-x/3];let[wholeQ,wholeR]=[Math.round(q),Math.round(r)];const wholeS=Math.round(-q-r);const[offQ,offR,offS]=[Math.
abs(wholeQ-q),Math.abs(wholeR-r),Math.abs(wholeS+q+r)];if(offQ>offR&&offQ>offS)wholeQ=-wholeR-wholeS;else if(offR>offS)wholeR=
-wholeQ-wholeS;return[wholeQ+0,wholeR+0]}edgeAt(point){const hex=this.hexAt(point);return[hex,this.nearest(neighbours(hex),
point)]}cornersNextTo({x,y}){const ends=this.corners.map(way=>({x:x+way.x,y:y+way.y}));return ends.filter(end=>distance(
end,this.centre(this.hexAt(end)))>.5)}placeOf([q,r]){const[column,row]=this.pointy?[q+(r>>1),r]:[q,r+(q>>1)];return[column-
this.firstColumn,row-this.firstRow]}hexOf(across,down){const[column,row]=[across+this.firstColumn,down+this.firstRow];return this.
pointy?[column-(row>>1),row]:[column,row-(column>>1)]}get pitch(){return this.pointy?{x:ROOT_3,y:1.5}:{x:1.5,y:ROOT_3}}isSameField(other){
const extent=one=>`${[one.pointy,one.columns,one.rows,one.firstColumn,one.firstRow]}`;return extent(this)===extent(other)}contains(hex){
const[column,row]=this.placeOf(hex);return column>=0&&column<this.columns&&row>=0&&row<this.rows}get bounds(){const[along,
across]=this.pointy?[this.columns,this.rows]:[this.rows,this.columns];const[long,deep]=[ROOT_3*along,1.5*across-.5];const[
x,y]=[this.firstColumn*this.pitch.x,this.firstRow*this.pitch.y];return this.pointy?{left:x-ROOT_3/2,top:y-1,right:x+long,
bottom:y+deep}:{left:x-1,top:y-ROOT_3/2,right:x+deep,bottom:y+long}}hexesIn({left,top,right,bottom}){const{x:wide,y:tall}=this.
pitch;const hexes=[];const lastRow=Math.min(this.firstRow+this.rows-1,Math.ceil(bottom/tall)+1);const lastColumn=Math.min(
this.firstColumn+this.columns-1,Math.ceil(right/wide)+1);for(let row=Math.max(this.firstRow,Math.floor(top/tall)-1);row<=
lastRow;row++){for(let column=Math.max(this.firstColumn,Math.floor(left/wide)-1);column<=lastColumn;column++){hexes.push(
this.pointy?[column-(row>>1),row]:[column,row-(column>>1)])}}return hexes}traceHex(path,hex,size=1){const{x,y}=this.centre(
hex);path.moveTo(x+this.corners[5].x*size,y+this.corners[5].y*size);for(const corner of this.corners)path.lineTo(x+corner.
x*size,y+corner.y*size)}ends([a,b]){const[from,to]=[this.centre(a),this.centre(b)];const[mid,angle]=[between(from,to,.5),
bearing(from,to)];return[toward(mid,angle+Math.PI/2,.5),toward(mid,angle-Math.PI/2,.5)]}traceEdge(path,pair){const[from,
to]=this.ends(pair);path.moveTo(from.x,from.y);path.lineTo(to.x,to.y)}region(hexes){const[area,border,inside]=[new Path2D,
new Path2D,new Set(hexes.map(hexKey))];for(const hex of hexes){this.traceHex(area,hex);for(const direction of SIX){const beyond=step(
hex,direction);if(!inside.has(hexKey(beyond)))this.traceEdge(border,[hex,beyond])}}return{area,border}}};var INK="#15181c";var BACKDROP="#0f1215";var CREAM="#f4ecd9";var AMBER="#ffc24b";var GOLD="#ffd65a";var SKY="#d6ebff";var OURS="\
#8ec5ff";var DANGER="#ff8f70";var ALARM="#e0322b";var CONTROL="#ff9a3d";var STUN="#c9a2ff";var TONES={plain:"#ffffff",good:"\
#9be7a1",bad:"#ff9d85",warning:AMBER};var FONT="Inter, system-ui, sans-serif";var FOES=["#d6552d","#9256cf","#178f7d","#\
c53f88","#84821f","#7b6a5e"];var sideColour=colour=>colour?FOES[(colour-1)%FOES.length]:"#3b8be0";var SEATS=["#5fe0f0","\
#ff9ccb","#b5ec5a","#c9adff","#ffab70","#6ff0b4","#fff07a","#9dbcff"];var seatColour=seat=>seat?SEATS[seat.colour%SEATS.
length]:"#ffffff";function shaded(colour,grey,share2){const parts=[1,3,5].map(at=>Number.parseInt(sideColour(colour).slice(
at,at+2),16));return`#${parts.map(part=>Math.round(part+(grey-part)*share2).toString(16).padStart(2,"0")).join("")}`}var paleSideColour=colour=>shaded(
colour,255,.58);var darkSideColour=colour=>shaded(colour,14,.5);var GROUNDS={grass:[85,103,71],dirt:[134,116,88],stone:[
104,107,108],sand:[170,151,107],snow:[178,190,200],wood:[122,90,60],water:[48,96,138],solid:[46,46,50]};var mix=(from,to,share2)=>[
from[0]+(to[0]-from[0])*share2,from[1]+(to[1]-from[1])*share2,from[2]+(to[2]-from[2])*share2];var css=(colour,light=1)=>`\
rgb(${colour.map(part=>Math.round(part*light)).join(" ")})`;var repeated=(times,radii,degrees=0)=>Array.from({length:times*radii.length},(_,index)=>[Math.PI*(degrees/180+2*index/(times*
radii.length)),radii[index%radii.length]]);var blunted=(times,radius,degrees,cut2)=>repeated(times,[radius],degrees).flatMap(
([angle])=>[-cut2,cut2].map(off=>[angle+off*Math.PI/180,radius]));var FOES2=[{corners:repeated(6,[1.12],30),tail:[1,0,1]},
{corners:blunted(4,1.16,45,7),tail:[0,0]},{corners:repeated(12,[1.14,.92],15),tail:[0,1,0,1,0]},{corners:blunted(4,1.12,
0,8),tail:[0,1.4]},{corners:repeated(6,[.84,1.02,1.1,1.1,1.02]),tail:[1,.3,0,0,.3,1]},{corners:repeated(5,[1.15],-90),tail:[
1.4,0]}];var cornersOf=colour=>colour?FOES2[(colour-1)%FOES2.length].corners:null;function tailOf(colour){const tail=colour?
FOES2[(colour-1)%FOES2.length].tail:[0,1,0];return tail.map((cut2,index)=>[index/(tail.length-1),cut2])}var polygon=points=>`\
polygon(${points.map(({x,y})=>`${(x*100).toFixed(1)}% ${(y*100).toFixed(1)}%`)})`;function sideStyle(colour){const points=cornersOf(
colour)?.map(([angle,far])=>toward(ORIGIN,angle,far));const widest=2*Math.max(...(points??[]).flatMap(({x,y})=>[Math.abs(
x),Math.abs(y)]));const tail=tailOf(colour).map(([x,cut2])=>({x,y:1-.2*cut2}));return{"--side":sideColour(colour),"--sha\
pe":points?polygon(points.map(({x,y})=>({x:.5+x/widest,y:.5+y/widest}))):"circle()","--cloth":polygon([{x:1,y:0},ORIGIN,
...tail])}}var names_default=["bandit","barbarian","battle-axe","bear-head","black-knight-helm","boar","bowman","brute","camel","ca\
valry","cowled","crossbow","death-skull","devil-mask","diamonds","dodging","donkey","dragon-head","dwarf-face","eagle-he\
ad","elephant","falling","farmer","fire","fist","ghost","giant","gladius","goblin-head","gorilla","grab","heart-minus","\
heart-plus","hood","horse-head","hound","hyena-head","imp","knocked-out-stars","lizardman","manacles","minotaur","monk-f\
ace","mountain-climbing","mounted-knight","ogre","orc-head","owl","paw-print","pikeman","pocket-bow","rat","rock-golem",
"round-shield","run","shambling-zombie","shield-bash","skeleton","sleepy","slime","snake","spartan-helmet","spear-hook",
"spider-face","star-swirl","sun-priest","surprised","swordman","swordwoman","tightrope","tired-eye","tree-face","troll",
"viking-head","viking-helmet","visored-helm","wizard-face","wolf-head","wolf-howl","woman-elf-face","wood-club"];var RETRY_MS=1e3;var TIMEOUT_MS=5e3;var ICON_NAMES=new Set(names_default);var drawings=new Map;var wanted=new Set;var coming=null;
function addIcons(some){for(const[name,body]of Object.entries(some))drawings.set(name,body)}function iconBody(name){if(ICON_NAMES.
has(name)&&!drawings.has(name)){wanted.add(name);coming??=fetchWanted()}return drawings.get(name)}var iconsLoading=()=>coming;
var sleep=ms=>new Promise(rested=>setTimeout(rested,ms));async function fetchWanted(){await sleep(0);while(wanted.size){
const asked=[...wanted];try{const response=await fetch(`/static/icons.json?names=${asked}`,{signal:AbortSignal.timeout(TIMEOUT_MS)});
addIcons({...Object.fromEntries(asked.map(name=>[name,""])),...await response.json()});for(const name of asked)wanted.delete(
name)}catch{await sleep(RETRY_MS)}}coming=null}function newCanvas(width,height2,alpha=true){const canvas=document.createElement("canvas");canvas.width=Math.max(1,Math.
ceil(width));canvas.height=Math.max(1,Math.ceil(height2));return canvas.getContext("2d",{alpha})}function stroke(pen,path,colour,width,dashes=[]){
pen.strokeStyle=colour;pen.lineWidth=width;pen.lineCap="round";pen.lineJoin="round";pen.setLineDash(dashes);pen.stroke(path);
pen.setLineDash([])}function fill(pen,path,colour){pen.fillStyle=colour;pen.fill(path)}function line(points,path=new Path2D){
points.forEach(({x,y},index)=>{if(index)path.lineTo(x,y);else path.moveTo(x,y)});return path}function disc({x,y},radius,path=new Path2D){
path.moveTo(x+radius,y);path.arc(x,y,radius,0,2*Math.PI);return path}function rectangle({left,top,right,bottom},path=new Path2D){
path.rect(left,top,right-left,bottom-top);return path}var SET_PX=40;var TYPE=`700 ${SET_PX}px ${FONT}`;var paths=new Map;function drawIcon(pen,icon,at,size,colour="#fff",turn=0,edged2=false){
const drawing=iconBody(icon);if(!drawing)return;const path=paths.get(icon)??new Path2D(/ d="([^"]+)"/.exec(drawing)?.[1]);
paths.set(icon,path);pen.save();pen.translate(at.x,at.y);pen.rotate(turn);pen.scale(size/512,size/512);pen.translate(-256,
-256);if(edged2)stroke(pen,path,INK,64);fill(pen,path,colour);pen.restore()}function textWidth(pen,text,size){pen.font=TYPE;
return pen.measureText(text).width*size/SET_PX}function drawText(pen,text,at,size,colour){pen.save();pen.translate(at.x,
at.y);pen.scale(size/SET_PX,size/SET_PX);pen.font=TYPE;pen.textAlign="center";pen.fillStyle=colour;pen.fillText(text,0,14.5);
pen.restore()}function clipped(text,most){const letters=[...text];return letters.length>most?`${letters.slice(0,most-1).
join("")}…`:text}var SWARM={holders:3,wider:1.75};var MAX_BADGES=3;var WIDEST_PLATE=1.6;var DIAL={from:Math.PI*.7,sweep:Math.PI*1.6};var BADGE_COLOURS={
...TONES,calm:SKY};var LOOKS=Object.entries(boot.conditions);LOOKS.sort(([,a],[,b])=>a.rank-b.rank);var CONDITION_BADGES=LOOKS.
flatMap(([name,{badge}])=>badge?[[name,badge[0],BADGE_COLOURS[badge[1]]]]:[]);var PLATES=LOOKS.filter(([,{plate}])=>plate).
sort(([a],[b])=>Number(a==="incapacitated")-Number(b==="incapacitated"));var HINDERED=["restrained","grappled","grabbed"];
var BADGE_ICONS=[...CONDITION_BADGES.map(([,icon])=>icon),"grab","tired-eye"];var plightOf=({conditions})=>conditions.includes(
"down")?void 0:PLATES.find(([condition])=>conditions.includes(condition))?.[1].plate;var swarmed=({holds=[]})=>holds.length>=
SWARM.holders;function plateOf(token){const plight=plightOf(token);return plight==="PINNED"&&swarmed(token)?void 0:plight}
function numberOf({name,formation,health,conditions}){const plain3=formation&&health>=1&&conditions.every(one=>one==="se\
t");return plain3?void 0:/ (\d{1,3})$/.exec(name)?.[1]}var wornBy=({health,gauge,holds,notes,exhaustion,temp_hp,max_hp,wounds,
death_saves})=>JSON.stringify([health,gauge,holds?.length,notes,exhaustion,temp_hp&&[temp_hp,max_hp],wounds,death_saves]);
var wearsMuch=token=>!!token&&!!(token.conditions.length||token.gauge||token.notes||token.exhaustion||token.wounds);function bar(pen,left,right,y,colour,thick){
const ends=[left-.001,right].map(x=>({x,y}));stroke(pen,line(ends),colour,thick)}function drawGauge(pen,{control,stun,thresholds},radius){
const angle=points=>DIAL.from+DIAL.sweep*Math.min(1,points/thresholds[3]);const band=(from,to,colour,edge2=0)=>{const path=new Path2D;
path.arc(0,0,radius+.09+edge2,angle(from)-edge2,angle(to)+edge2);path.arc(0,0,radius-.09-edge2,angle(to)+edge2,angle(from)-
edge2,true);fill(pen,path,colour)};band(0,thresholds[3],INK,.035);band(0,thresholds[3],"#4a505d");band(0,control,CONTROL);
band(control,control+stun,STUN);for(let at=angle(control)+.11;at<angle(control+stun)-.04;at+=.22)fill(pen,disc(toward(ORIGIN,
at,radius),.04),INK);for(const least of thresholds.slice(1,3)){const notch=[-.09,.09].map(out=>toward(ORIGIN,angle(least-
.5),radius+out));stroke(pen,line(notch),INK,.05)}}function barsOf(pair){const bars=[];for(const{health,conditions,temp_hp=0,
max_hp=1,wounds}of pair){if(conditions.includes("down"))continue;const whole=Math.max(1,health+temp_hp/max_hp);const colour=health>
.5?"#7fd685":health>.25?AMBER:"#ff6f57";if(health<1||temp_hp)bars.push([[0,(health+temp_hp/max_hp)/whole,temp_hp?"#7cc4f\
f":colour],[0,health/whole,colour]]);if(wounds)bars.push([[0,Math.min(1,wounds[0]/wounds[1]),ALARM]])}return bars}var plated=token=>!!(plateOf(
token)||token.notes?.length);var sagOf=(body,pair)=>body.conditions.includes("prone")&&pair.some(plated)?.36:0;function hemOf(body,rider){
const pair=rider?[rider,body]:[body];const[bars,sag]=[barsOf(pair).length,sagOf(body,pair)];if(pair[0].death_saves)return sag+
.2;if(bars)return sag+.06+Math.min(.34,.17*(bars-1));return pair.some(plated)?sag:void 0}function drawBars(pen,pair,top){
const bars=barsOf(pair);bars.forEach((parts,index)=>{const y=top+index*Math.min(.17,.34/Math.max(1,bars.length-1));bar(pen,
-.36,.36,y,INK,.18);for(const[from,to,colour]of parts)bar(pen,-.36+.72*from,-.36+.72*to,y,colour,.11);const[[,whole],[,own]=[
0,whole]]=parts;if(own<whole)stroke(pen,line([-.06,.06].map(off=>({x:-.31+.72*own,y:y+off}))),INK,.04)})}function badgesOf(token){
const{conditions,holds,gauge,exhaustion}=token;if(conditions.includes("dead")||plightOf(token))return[];const lyingSenseless=conditions.
includes("dying")||conditions.includes("stable");const shows=one=>conditions.includes(one)&&!(one==="down"&&lyingSenseless);
const badges=CONDITION_BADGES.filter(([one])=>shows(one)).map(([,icon,tint])=>[icon,tint]);if(!holds&&!gauge&&HINDERED.some(
one=>conditions.includes(one)))badges.push(["grab",AMBER]);if(exhaustion)badges.push(["tired-eye",AMBER]);return badges}
function drawPlate(pen,text,y,size,ground,colour){const fitted=Math.min(size,WIDEST_PLATE/textWidth(pen,text,1));const half=Math.
max(0,textWidth(pen,text,fitted)/2-.06);bar(pen,-half,half,y,INK,size*1.3+.06);bar(pen,-half,half,y,ground,size*1.3);drawText(
pen,text,{x:0,y},fitted,colour)}function drawDeathSaves(pen,saves,y){bar(pen,-.6,.6,y,INK,.3);saves.forEach((count,failed)=>{
for(const pip of[0,1,2]){const[spot,colour]=[disc({x:(failed?1:-1)*(.6-.22*pip),y},.08),failed?ALARM:"#7fd685"];if(pip<count)
fill(pen,spot,colour);stroke(pen,spot,colour,.025)}})}function drawTrappings(pen,body,rider,corner,round,badged){const[pair,
master]=[rider?[rider,body]:[body],rider??body];const[top,side]=round?[-corner.y*.8,corner.x]:[-.6,.6];const[plight,notes]=[
pair.map(plateOf).find(Boolean),pair.flatMap(one=>one.notes??[])];const foot=corner.y+sagOf(body,pair);drawBars(pen,pair,
foot-.03);if(master.death_saves)drawDeathSaves(pen,master.death_saves,foot+.04);const badges=badged?pair.flatMap(badgesOf).
slice(0,MAX_BADGES):[];badges.forEach(([icon,colour],index)=>{const at={x:-side-(index?.24:0),y:top+index*.5};fill(pen,disc(
at,.3),INK);fill(pen,disc(at,.26),colour);drawIcon(pen,icon,at,.4,INK)});if(master.conditions.includes("dead"))return;if(plight)
drawPlate(pen,plight,foot-.33,.3,ALARM,"#fff");if(notes.length){const text=clipped(notes[0].text,12)+(notes.length>1?` +${notes.
length-1}`:"");const y=plight?-corner.y-.1:foot-.29;drawPlate(pen,text,y,.24,notes[0].secret?"#4a505d":CREAM,notes[0].secret?
CREAM:INK)}const number=numberOf(master);if(!number)return;const spread=(number.length-1)*.055;bar(pen,side-spread,side+
spread,top,"rgb(21 24 28 / 0.88)",.36);drawText(pen,number,{x:side,y:top},.27,CREAM)}var STEEL="#e8eef4";var SHAFT=new Path2D("M-0.6 0.6H1.2");var BLADE=new Path2D("M1.08 0.6L1.26 0.47L1.75 0.6L1.26 0.73Z");
var PICTURES=[[/bow\b/i,"pocket-bow"],[/axe\b|hatchet/i,"battle-axe"],[/club|cudgel|mace\b/i,"wood-club"],[/spear|pike|lance|javelin|halberd|glaive/i,
"spear-hook"],[/sword|dagger|knife|scimitar|rapier/i,"gladius"]];var ANY_WEAPON="diamonds";var WEAPON_ICONS=[...PICTURES.
map(([,icon])=>icon),ANY_WEAPON];var pictureOf=name=>PICTURES.find(([word])=>word.test(name))?.[1]??ANY_WEAPON;function drawSetSpear(stage,at,angle,hidden=false){
const{pen}=stage;stage.inField(at);pen.rotate(angle);if(Math.cos(angle)<-.01)pen.scale(1,-1);pen.globalAlpha=hidden?.6:1;
stroke(pen,SHAFT,INK,.16);stroke(pen,BLADE,INK,.08);stroke(pen,SHAFT,"#d9ab68",.085);fill(pen,BLADE,STEEL);pen.globalAlpha=
1}function drawDropped(stage,dropped){const{pen,layout,battle:battle2,labels,camera}=stage;const counts=new Map;stage.inField();
for(const{name,at}of dropped){const earlier=counts.get(hexKey(at))??0;counts.set(hexKey(at),earlier+1);const[covered2,corner]=[
battle2.bodiesAt(at).length>0,layout.angle(earlier)+Math.PI/6];const spot=toward(layout.centre(at),corner,covered2?.98:.3*
Math.sign(earlier));const icon=pictureOf(name);if(icon===ANY_WEAPON)drawIcon(pen,icon,spot,.45,STEEL,0,true);else drawIcon(
pen,icon,spot,.72,STEEL,corner-Math.PI/4,true);if(!covered2&&!earlier&&camera.scale>24)labels.add(name,[{x:spot.x,y:spot.
y+.6}],{size:.7,weight:500})}}var RADII={tiny:.46,small:.64,medium:.69,large:.78,huge:.8,gargantuan:.8};var ON_HORSEBACK=["mounted-knight","cavalry"];
var BADGES=[...BADGE_ICONS,...WEAPON_ICONS,"death-skull","falling","fist"];var LYING={x:1.08,y:.66};function iconOf({icon,
rides,footprint}){if(!icon||!ICON_NAMES.has(icon))return null;return!rides&&footprint===1&&ON_HORSEBACK.includes(icon)?"\
visored-helm":icon}var initials=name=>name.replace(/ \d+$/,"").split(/\s+/).filter(Boolean).slice(0,2).map(word=>[...word][0]).
join("").toUpperCase();function shapeOf(layout,{footprint,facing,size}){const centres=footprintHexes({at:[0,0],facing,footprint}).
map(hex=>layout.centre(hex));const offset=middle(centres);const spine=(footprint===7?centres.slice(0,1):centres).map(({x,
y})=>({x:x-offset.x,y:y-offset.y}));const radius=footprint===7?2.2:footprint===1?RADII[size]:.71;const reach={x:Math.max(
...spine.map(({x})=>Math.abs(x)))+radius,y:Math.max(...spine.map(({y})=>y))+radius};return{offset,spine,radius,reach}}function outline(spine,radius){
if(spine.length===1)return disc(spine[0],radius);const[path,half]=[new Path2D,Math.PI/spine.length];const corners=spine.
map(point=>({...point,angle:Math.atan2(point.y,point.x)})).sort((a,b)=>a.angle-b.angle);for(const{x,y,angle}of corners)path.
arc(x,y,radius,angle-half,angle+half);path.closePath();return path}function edgeOf(layout,body,rider){const[{spine},corners]=[
shapeOf(layout,body),cornersOf((rider??body).colour)];if(!corners)return radius=>outline(spine,radius);const turn=spine.
length>1?layout.angle(body.facing):corners.length===6?layout.angle(0):0;const half=Math.PI/spine.length+.01;const ends=spine.
map(point=>({point,way:bearing(ORIGIN,point)})).sort((a,b)=>a.way-b.way);const spokes=ends.flatMap(({point,way})=>corners.
map(([angle,far])=>({point,far,way,off:Math.atan2(Math.sin(angle+turn-way),Math.cos(angle+turn-way))})).filter(({off})=>Math.
abs(off)<half).sort((a,b)=>a.off-b.off));const furthest=Math.max(...corners.map(([,far])=>far));return radius=>{const fitted=Math.
min(radius,(radius+.13)/furthest);const path=line(spokes.map(({point,far,way,off})=>toward(point,way+off,fitted*far)));path.
closePath();return path}}var faceOf=token=>token.conditions.includes("dead")?void 0:loadedPortrait(token);function drawEmblem(pen,token,at,size,colour="\
#fff",turn=0){const icon=token.conditions.includes("dead")?"death-skull":iconOf(token);const image=faceOf(token);if(image)
drawPortrait(pen,image,at,size*.52,disc(at,size*.52));else if(icon)drawIcon(pen,icon,at,size,colour,turn);else drawText(
pen,initials(token.name),at,size*.55,colour)}var liesFlat=body=>[1,7].includes(body.footprint)&&body.conditions.includes(
"prone");function drawFigure(pen,layout,body,rider,light){const{spine,radius}=shapeOf(layout,body);const has=condition=>body.
conditions.includes(condition);const[lying,out]=[has("prone"),has("down")];const[helpless,gauge]=[!!plightOf(body),out?void 0:
rider?.gauge??body.gauge];const rim=out?"#8f949b":lying?"#cfc7b4":CREAM;const edge2=edgeOf(layout,body,rider);const skin=edge2(
radius-.03);pen.save();if(liesFlat(body))pen.scale(LYING.x,LYING.y);if(light==="lit")fill(pen,gauge&&spine.length===1?outline(
spine,radius+.39):edge2(radius+.15),"rgb(255 214 120 / 0.42)");pen.translate(.03,lying?.04:.09);fill(pen,edge2(radius+.02),
"rgb(0 0 0 / 0.33)");pen.translate(-.03,lying?-.04:-.09);if(!lying&&!helpless&&!has("hanging")){const angle=layout.angle(
body.facing);const[tip2,root]=[radius+((rider??body).colour>1?.29:.22),radius*.72];const flank=side=>toward(toward(spine[0],
angle,root),angle+side*Math.PI/2,(tip2-root)*.66);const nose=[flank(-1),toward(spine[0],angle,tip2),flank(1)];fill(pen,line(
nose),rim)}fill(pen,skin,sideColour((rider??body).colour));const face=!rider&&spine.length===1&&faceOf(body);if(face)drawPortrait(
pen,face,ORIGIN,radius*.87,edge2(radius*.76));if(lying||helpless)fill(pen,skin,out?"rgb(48 51 57 / 0.82)":`rgb(0 0 0 / ${helpless?
.55:.3})`);if(helpless)stroke(pen,edge2(radius+.1),"rgb(224 50 43 / 0.45)",.36);stroke(pen,skin,helpless?ALARM:rim,helpless?
.13:.06,body.hidden?[.12,.16]:[]);if(gauge)drawGauge(pen,gauge,spine.length===1?radius+.11:.8);pen.restore();if(!face)drawEmblems(
pen,layout,body,rider,rim);if(light==="dimmed")dim(pen);drawBadgesOf(pen,layout,body,rider,true)}function dim(pen){pen.save();
pen.resetTransform();pen.globalCompositeOperation="source-atop";pen.fillStyle="rgb(30 35 40 / 0.47)";pen.fillRect(0,0,pen.
canvas.width,pen.canvas.height);pen.restore()}function drawEmblems(pen,layout,body,rider,rim){const{spine,radius}=shapeOf(
layout,body);const[lying,dead]=[body.conditions.includes("prone"),body.conditions.includes("dead")];const size=(body.footprint===
3?1.35:radius)*1.42;if(lying)drawEmblem(pen,body,ORIGIN,size*(spine.length===1?.76:1),rim,dead?0:-Math.PI/2);else if(!rider||
ON_HORSEBACK.includes(rider.icon??"")&&!rider.portrait)drawEmblem(pen,rider??body,ORIGIN,size*(rider?1.14:1));else{const saddle=spine.
length===2?toward(ORIGIN,layout.angle(body.facing),-.42):ORIGIN;if(spine.length>1)drawEmblem(pen,body,spine[0],.85,"rgb(\
255 255 255 / 0.8)");fill(pen,disc(saddle,.55),"rgb(0 0 0 / 0.25)");drawEmblem(pen,rider,saddle,rider.portrait?1.05:.85)}}
function drawBadgesOf(pen,layout,body,rider,badged){const{spine,radius,reach}=shapeOf(layout,body);const corner={x:reach.
x-radius*.28,y:reach.y*(liesFlat(body)?LYING.y:1)};drawTrappings(pen,body,rider,corner,spine.length===1,badged)}var icons_default={"arrow-right":'<path fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round"\
 stroke-width="2" d="M5 12h14m-7-7l7 7l-7 7"/>',"book-open":'<path fill="none" stroke="currentColor" stroke-linecap="rou\
nd" stroke-linejoin="round" stroke-width="2" d="M12 5v16m8.001-2A2 2 0 0 0 22 17V5a2 2 0 0 0-1.999-2L16 3.002A5 5 0 0 0 \
12 5a5 5 0 0 0-4-2H4a2 2 0 0 0-2 2v12a2 2 0 0 0 1.999 2H8a5 5 0 0 1 4 2a5 5 0 0 1 4-2z"/>',"bookmark":'<path fill="none"\
 stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2" d="M17 3a2 2 0 0 1 2 2v15a1 1 0 0\
 1-1.496.868l-4.512-2.578a2 2 0 0 0-1.984 0l-4.512 2.578A1 1 0 0 1 5 20V5a2 2 0 0 1 2-2z"/>',"brick-wall":'<g fill="none\
" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2"><rect width="18" height="18" x="\
3" y="3" rx="2"/><path d="M12 9v6m4 0v6m0-18v6M3 15h18M3 9h18M8 15v6M8 3v6"/></g>',"check":'<path fill="none" stroke="cu\
rrentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2" d="M20 6L9 17l-5-5"/>',"chevron-down":'<path\
 fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2" d="m6 9l6 6l6-6"/>',"\
chevron-left":'<path fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2" d\
="m15 18l-6-6l6-6"/>',"chevron-right":'<path fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="r\
ound" stroke-width="2" d="m9 18l6-6l-6-6"/>',"chevron-up":'<path fill="none" stroke="currentColor" stroke-linecap="round\
" stroke-linejoin="round" stroke-width="2" d="m18 15l-6-6l-6 6"/>',"chevrons-right":'<path fill="none" stroke="currentCo\
lor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2" d="m6 17l5-5l-5-5m7 10l5-5l-5-5"/>',"cloud-fog":'<p\
ath fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2" d="M4 14.899A7 7 0\
 1 1 15.71 8h1.79a4.5 4.5 0 0 1 2.5 8.242M16 17H7m10 4H9"/>',"copy":'<g fill="none" stroke="currentColor" stroke-linecap\
="round" stroke-linejoin="round" stroke-width="2"><rect width="14" height="14" x="8" y="8" rx="2" ry="2"/><path d="M4 16\
c-1.1 0-2-.9-2-2V4c0-1.1.9-2 2-2h10c1.1 0 2 .9 2 2"/></g>',"crosshair":'<g fill="none" stroke="currentColor" stroke-line\
cap="round" stroke-linejoin="round" stroke-width="2"><circle cx="12" cy="12" r="10"/><path d="M22 12h-4M6 12H2m10-6V2m0 \
20v-4"/></g>',"dices":'<g fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width=\
"2"><rect width="12" height="12" x="2" y="10" rx="2" ry="2"/><path d="m17.92 14l3.5-3.5a2.24 2.24 0 0 0 0-3l-5-4.92a2.24\
 2.24 0 0 0-3 0L10 6M6 18h.01M10 14h.01M15 6h.01M18 9h.01"/></g>',"door-closed":'<path fill="none" stroke="currentColor"\
 stroke-linecap="round" stroke-linejoin="round" stroke-width="2" d="M19 21V5a2 2 0 0 0-2-2H7a2 2 0 0 0-2 2v16m-3 0h20M9 \
12h.01"/>',"download":'<g fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width=\
"2"><path d="M12 15V3m9 12v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4"/><path d="m7 10l5 5l5-5"/></g>',"eye":'<g fill="none" str\
oke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2"><path d="M2.062 12.348a1 1 0 0 1 0-.6\
96a10.75 10.75 0 0 1 19.876 0a1 1 0 0 1 0 .696a10.75 10.75 0 0 1-19.876 0"/><circle cx="12" cy="12" r="3"/></g>',"eye-of\
f":'<g fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2"><path d="M10.73\
3 5.076a10.744 10.744 0 0 1 11.205 6.575a1 1 0 0 1 0 .696a10.8 10.8 0 0 1-1.444 2.49m-6.41-.679a3 3 0 0 1-4.242-4.242"/>\
<path d="M17.479 17.499a10.75 10.75 0 0 1-15.417-5.151a1 1 0 0 1 0-.696a10.75 10.75 0 0 1 4.446-5.143M2 2l20 20"/></g>',
"file-text":'<g fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2"><path \
d="M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z"/><pat\
h d="M14 2v5a1 1 0 0 0 1 1h5M10 9H8m8 4H8m8 4H8"/></g>',"flag":'<path fill="none" stroke="currentColor" stroke-linecap="\
round" stroke-linejoin="round" stroke-width="2" d="M4 22V4a1 1 0 0 1 .4-.8A6 6 0 0 1 8 2c3 0 5 2 7.333 2q2 0 3.067-.8A1 \
1 0 0 1 20 4v10a1 1 0 0 1-.4.8A6 6 0 0 1 16 16c-3 0-5-2-8-2a6 6 0 0 0-4 1.528"/>',"flame":'<path fill="none" stroke="cur\
rentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2" d="M12 3q1 4 4 6.5t3 5.5a1 1 0 0 1-14 0a5 5 0\
 0 1 1-3a1 1 0 0 0 5 0c0-2-1.5-3-1.5-5q0-2 2.5-4"/>',"flask-conical":'<path fill="none" stroke="currentColor" stroke-lin\
ecap="round" stroke-linejoin="round" stroke-width="2" d="M14 2v6a2 2 0 0 0 .245.96l5.51 10.08A2 2 0 0 1 18 22H6a2 2 0 0 \
1-1.755-2.96l5.51-10.08A2 2 0 0 0 10 8V2M6.453 15h11.094M8.5 2h7"/>',"grip":'<g fill="none" stroke="currentColor" stroke\
-linecap="round" stroke-linejoin="round" stroke-width="2"><circle cx="12" cy="5" r="1"/><circle cx="19" cy="5" r="1"/><c\
ircle cx="5" cy="5" r="1"/><circle cx="12" cy="12" r="1"/><circle cx="19" cy="12" r="1"/><circle cx="5" cy="12" r="1"/><\
circle cx="12" cy="19" r="1"/><circle cx="19" cy="19" r="1"/><circle cx="5" cy="19" r="1"/></g>',"hand":'<g fill="none" \
stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2"><path d="M18 11V6a2 2 0 0 0-2-2a2 \
2 0 0 0-2 2m0 4V4a2 2 0 0 0-2-2a2 2 0 0 0-2 2v2m0 4.5V6a2 2 0 0 0-2-2a2 2 0 0 0-2 2v8"/><path d="M18 8a2 2 0 1 1 4 0v6a8\
 8 0 0 1-8 8h-2c-2.8 0-4.5-.86-5.99-2.34l-3.6-3.6a2 2 0 0 1 2.83-2.82L7 15"/></g>',"heart-pulse":'<g fill="none" stroke=\
"currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2"><path d="M2 9.5a5.5 5.5 0 0 1 9.591-3.676\
a.56.56 0 0 0 .818 0A5.49 5.49 0 0 1 22 9.5c0 2.29-1.5 4-3 5.5l-5.492 5.313a2 2 0 0 1-3 .019L5 15c-1.5-1.5-3-3.2-3-5.5"/\
><path d="M3.22 13H9.5l.5-1l2 4.5l2-7l1.5 3.5h5.27"/></g>',"history":'<g fill="none" stroke="currentColor" stroke-lineca\
p="round" stroke-linejoin="round" stroke-width="2"><path d="M3 12a9 9 0 1 0 9-9a9.75 9.75 0 0 0-6.74 2.74L3 8"/><path d=\
"M3 3v5h5m4-1v5l4 2"/></g>',"image":'<g fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round"\
 stroke-width="2"><rect width="18" height="18" x="3" y="3" rx="2" ry="2"/><circle cx="9" cy="9" r="2"/><path d="m21 15l-\
3.086-3.086a2 2 0 0 0-2.828 0L6 21"/></g>',"info":'<g fill="none" stroke="currentColor" stroke-linecap="round" stroke-li\
nejoin="round" stroke-width="2"><circle cx="12" cy="12" r="10"/><path d="M12 16v-4m0-4h.01"/></g>',"keyboard":'<g fill="\
none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2"><path d="M10 8h.01M12 12h.01\
M14 8h.01M16 12h.01M18 8h.01M6 8h.01M7 16h10m-9-4h.01"/><rect width="20" height="16" x="2" y="4" rx="2"/></g>',"lightbul\
b":'<path fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2" d="M15 14c.2\
-1 .7-1.7 1.5-2.5c1-.9 1.5-2.2 1.5-3.5A6 6 0 0 0 6 8c0 1 .2 2.2 1.5 3.5c.7.7 1.3 1.5 1.5 2.5m0 4h6m-5 4h4"/>',"list":'<p\
ath fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2" d="M3 5h.01M3 12h.\
01M3 19h.01M8 5h13M8 12h13M8 19h13"/>',"lock":'<g fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejo\
in="round" stroke-width="2"><rect width="18" height="11" x="3" y="11" rx="2" ry="2"/><path d="M7 11V7a5 5 0 0 1 10 0v4"/\
></g>',"map":'<path fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2" d=\
"M14.106 5.553a2 2 0 0 0 1.788 0l3.659-1.83A1 1 0 0 1 21 4.619v12.764a1 1 0 0 1-.553.894l-4.553 2.277a2 2 0 0 1-1.788 0l\
-4.212-2.106a2 2 0 0 0-1.788 0l-3.659 1.83A1 1 0 0 1 3 19.381V6.618a1 1 0 0 1 .553-.894l4.553-2.277a2 2 0 0 1 1.788 0zm.\
894.211v15M9 3.236v15"/>',"maximize":'<path fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="ro\
und" stroke-width="2" d="M8 3H5a2 2 0 0 0-2 2v3m18 0V5a2 2 0 0 0-2-2h-3M3 16v3a2 2 0 0 0 2 2h3m8 0h3a2 2 0 0 0 2-2v-3"/>',
"menu":'<path fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2" d="M4 5h\
16M4 12h16M4 19h16"/>',"minus":'<path fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" s\
troke-width="2" d="M5 12h14"/>',"mountain":'<path fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejo\
in="round" stroke-width="2" d="m8 3l4 8l5-5l5 15H2z"/>',"mouse-pointer-2":'<path fill="none" stroke="currentColor" strok\
e-linecap="round" stroke-linejoin="round" stroke-width="2" d="M13.97 15.76a3 3 0 0 1 1.8-1.8l5.71-2.08a1 1 0 0 0-.1-1.8l\
-17-7a1 1 0 0 0-1.3 1.3l7 17a1 1 0 0 0 1.86-.04z"/>',"move":'<path fill="none" stroke="currentColor" stroke-linecap="rou\
nd" stroke-linejoin="round" stroke-width="2" d="M12 2v20m3-3l-3 3l-3-3M19 9l3 3l-3 3M2 12h20M5 9l-3 3l3 3M9 5l3-3l3 3"/>',
"pause":'<g fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2"><rect widt\
h="5" height="18" x="14" y="3" rx="1"/><rect width="5" height="18" x="5" y="3" rx="1"/></g>',"pencil":'<path fill="none"\
 stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2" d="M21.174 6.812a1 1 0 0 0-3.986-\
3.987L3.842 16.174a2 2 0 0 0-.5.83l-1.321 4.352a.5.5 0 0 0 .623.622l4.353-1.32a2 2 0 0 0 .83-.497zM15 5l4 4"/>',"pencil-\
ruler":'<path fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2" d="M13 7\
L8.7 2.7a2.41 2.41 0 0 0-3.4 0L2.7 5.3a2.41 2.41 0 0 0 0 3.4L7 13m1-7l2-2m8 12l2-2m-3-3l4.3 4.3c.94.94.94 2.46 0 3.4l-2.\
6 2.6c-.94.94-2.46.94-3.4 0L11 17M21.174 6.812a1 1 0 0 0-3.986-3.987L3.842 16.174a2 2 0 0 0-.5.83l-1.321 4.352a.5.5 0 0 \
0 .623.622l4.353-1.32a2 2 0 0 0 .83-.497zM15 5l4 4"/>',"play":'<path fill="none" stroke="currentColor" stroke-linecap="r\
ound" stroke-linejoin="round" stroke-width="2" d="M5 5a2 2 0 0 1 3.008-1.728l11.997 6.998a2 2 0 0 1 .003 3.458l-12 7A2 2\
 0 0 1 5 19z"/>',"plus":'<path fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-w\
idth="2" d="M5 12h14m-7-7v14"/>',"qr-code":'<g fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin=\
"round" stroke-width="2"><rect width="5" height="5" x="3" y="3" rx="1"/><rect width="5" height="5" x="16" y="3" rx="1"/>\
<rect width="5" height="5" x="3" y="16" rx="1"/><path d="M21 16h-3a2 2 0 0 0-2 2v3m5 0v.01M12 7v3a2 2 0 0 1-2 2H7m-4 0h.\
01M12 3h.01M12 16v.01M16 12h1m4 0v.01M12 21v-1"/></g>',"redo-2":'<g fill="none" stroke="currentColor" stroke-linecap="ro\
und" stroke-linejoin="round" stroke-width="2"><path d="m15 14l5-5l-5-5"/><path d="M20 9H9.5A5.5 5.5 0 0 0 4 14.5A5.5 5.5\
 0 0 0 9.5 20H13"/></g>',"refresh-cw":'<g fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="roun\
d" stroke-width="2"><path d="M3 12a9 9 0 0 1 9-9a9.75 9.75 0 0 1 6.74 2.74L21 8"/><path d="M21 3v5h-5m5 4a9 9 0 0 1-9 9a\
9.75 9.75 0 0 1-6.74-2.74L3 16"/><path d="M8 16H3v5"/></g>',"repeat":'<g fill="none" stroke="currentColor" stroke-lineca\
p="round" stroke-linejoin="round" stroke-width="2"><path d="m17 2l4 4l-4 4"/><path d="M3 11v-1a4 4 0 0 1 4-4h14M7 22l-4-\
4l4-4"/><path d="M21 13v1a4 4 0 0 1-4 4H3"/></g>',"rewind":'<g fill="none" stroke="currentColor" stroke-linecap="round" \
stroke-linejoin="round" stroke-width="2"><path d="M12 6a2 2 0 0 0-3.414-1.414l-6 6a2 2 0 0 0 0 2.828l6 6A2 2 0 0 0 12 18\
z"/><path d="M22 6a2 2 0 0 0-3.414-1.414l-6 6a2 2 0 0 0 0 2.828l6 6A2 2 0 0 0 22 18z"/></g>',"rotate-ccw":'<g fill="none\
" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2"><path d="M3 12a9 9 0 1 0 9-9a9.7\
5 9.75 0 0 0-6.74 2.74L3 8"/><path d="M3 3v5h5"/></g>',"rotate-cw":'<g fill="none" stroke="currentColor" stroke-linecap=\
"round" stroke-linejoin="round" stroke-width="2"><path d="M21 12a9 9 0 1 1-9-9c2.52 0 4.93 1 6.74 2.74L21 8"/><path d="M\
21 3v5h-5"/></g>',"ruler":'<path fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke\
-width="2" d="M21.3 15.3a2.4 2.4 0 0 1 0 3.4l-2.6 2.6a2.4 2.4 0 0 1-3.4 0L2.7 8.7a2.41 2.41 0 0 1 0-3.4l2.6-2.6a2.41 2.4\
1 0 0 1 3.4 0Zm-6.8-2.8l2-2m-5-1l2-2m-5-1l2-2m7 11l2-2"/>',"scroll-text":'<g fill="none" stroke="currentColor" stroke-li\
necap="round" stroke-linejoin="round" stroke-width="2"><path d="M15 12h-5m5-4h-5m9 9V5a2 2 0 0 0-2-2H4"/><path d="M8 21h\
12a2 2 0 0 0 2-2v-1a1 1 0 0 0-1-1H11a1 1 0 0 0-1 1v1a2 2 0 1 1-4 0V5a2 2 0 1 0-4 0v2a1 1 0 0 0 1 1h3"/></g>',"settings":'\
<g fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2"><path d="M9.671 4.1\
36a2.34 2.34 0 0 1 4.659 0a2.34 2.34 0 0 0 3.319 1.915a2.34 2.34 0 0 1 2.33 4.033a2.34 2.34 0 0 0 0 3.831a2.34 2.34 0 0 \
1-2.33 4.033a2.34 2.34 0 0 0-3.319 1.915a2.34 2.34 0 0 1-4.659 0a2.34 2.34 0 0 0-3.32-1.915a2.34 2.34 0 0 1-2.33-4.033a2\
.34 2.34 0 0 0 0-3.831A2.34 2.34 0 0 1 6.35 6.051a2.34 2.34 0 0 0 3.319-1.915"/><circle cx="12" cy="12" r="3"/></g>',"sk\
ip-back":'<path fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2" d="M17\
.971 4.285A2 2 0 0 1 21 6v12a2 2 0 0 1-3.029 1.715l-9.997-5.998a2 2 0 0 1-.003-3.432zM3 20V4"/>',"skip-forward":'<path f\
ill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2" d="M21 4v16M6.029 4.285\
A2 2 0 0 0 3 6v12a2 2 0 0 0 3.029 1.715l9.997-5.998a2 2 0 0 0 .003-3.432z"/>',"square-dashed-mouse-pointer":'<path fill=\
"none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2" d="M12.034 12.681a.498.498 \
0 0 1 .647-.647l9 3.5a.5.5 0 0 1-.033.943l-3.444 1.068a1 1 0 0 0-.66.66l-1.067 3.443a.5.5 0 0 1-.943.033zM5 3a2 2 0 0 0-\
2 2m16-2a2 2 0 0 1 2 2M5 21a2 2 0 0 1-2-2M9 3h1M9 21h2m3-18h1M3 9v1m18-1v2M3 14v1"/>',"theater":'<g fill="none" stroke="\
currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2"><path d="M2 10s3-3 3-8m17 8s-3-3-3-8"/><pa\
th d="M10 2c0 4.4-3.6 8-8 8m12-8c0 4.4 3.6 8 8 8M2 10s2 2 2 5m18-5s-2 2-2 5M8 15h8M2 22v-1a2 2 0 0 1 2-2h4a2 2 0 0 1 2 2\
v1m4 0v-1a2 2 0 0 1 2-2h4a2 2 0 0 1 2 2v1"/></g>',"trash-2":'<path fill="none" stroke="currentColor" stroke-linecap="rou\
nd" stroke-linejoin="round" stroke-width="2" d="M10 11v6m4-6v6m5-11v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V6M3 6h18M8 6V4a2 2 \
0 0 1 2-2h4a2 2 0 0 1 2 2v2"/>',"triangle-alert":'<path fill="none" stroke="currentColor" stroke-linecap="round" stroke-\
linejoin="round" stroke-width="2" d="m21.73 18l-8-14a2 2 0 0 0-3.48 0l-8 14A2 2 0 0 0 4 21h16a2 2 0 0 0 1.73-3M12 9v4m0 \
4h.01"/>',"tv":'<g fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2"><pa\
th d="m17 2l-5 5l-5-5"/><rect width="20" height="15" x="2" y="7" rx="2"/></g>',"undo-2":'<g fill="none" stroke="currentC\
olor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2"><path d="M9 14L4 9l5-5"/><path d="M4 9h10.5a5.5 5.\
5 0 0 1 5.5 5.5a5.5 5.5 0 0 1-5.5 5.5H11"/></g>',"upload":'<path fill="none" stroke="currentColor" stroke-linecap="round\
" stroke-linejoin="round" stroke-width="2" d="M12 3v12m5-7l-5-5l-5 5m14 7v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4"/>',"user-p\
lus":'<g fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2"><path d="M16 \
21v-2a4 4 0 0 0-4-4H6a4 4 0 0 0-4 4v2"/><circle cx="9" cy="7" r="4"/><path d="M19 8v6m3-3h-6"/></g>',"users":'<g fill="n\
one" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2"><path d="M16 21v-2a4 4 0 0 0-\
4-4H6a4 4 0 0 0-4 4v2M16 3.128a4 4 0 0 1 0 7.744M22 21v-2a4 4 0 0 0-3-3.87"/><circle cx="9" cy="7" r="4"/></g>',"wifi-of\
f":'<path fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="2" d="M12 20h.0\
1M8.5 16.429a5 5 0 0 1 7 0M5 12.859a10 10 0 0 1 5.17-2.69m8.83 2.69a10 10 0 0 0-2.007-1.523M2 8.82a15 15 0 0 1 4.177-2.6\
43M22 8.82a15 15 0 0 0-11.288-3.764M2 2l20 20"/>',"x":'<path fill="none" stroke="currentColor" stroke-linecap="round" st\
roke-linejoin="round" stroke-width="2" d="M18 6L6 18M6 6l12 12"/>'};import{options}from"preact";var DOUBLE={mouse:{ms:500,px:6},touch:{ms:350,px:24}};var BUTTONS="button, .button, a[href], summary";var CONTROLS=`${BUTTONS}\
, label, select, input, textarea, canvas:not(button *)`;function controlAt({target}){const found=target instanceof Element?
target.closest(CONTROLS):null;return found instanceof HTMLLabelElement&&!found.matches(BUTTONS)?found.control:found}var takesEveryPress=control=>!control.
matches(BUTTONS)||control.hasAttribute("data-repeats");function swallow(event){event.preventDefault();event.stopImmediatePropagation()}
function ignoreSecondPresses(){let first=null;let latest=null;let ignoring=false;const isStray=control=>!!control&&!(control===
first?.control&&takesEveryPress(control));const onPointerDown=event=>{const{x,y,timeStamp:time,pointerType,isPrimary,button}=event;
ignoring=false;if(!isPrimary||button!==0)return;const[control,mouse]=[controlAt(event),pointerType==="mouse"];const{ms,px}=DOUBLE[mouse?
"mouse":"touch"];const soon=!!first&&time-first.time<ms&&distance(first,event)<px;ignoring=soon&&isStray(control)&&(!mouse||
control instanceof HTMLCanvasElement);latest={x,y,time,control};if(ignoring)swallow(event)};const onMouseDown=event=>{ignoring||=
event.detail>1&&!!first&&isStray(controlAt(event));if(ignoring)swallow(event)};const onClick=event=>{if(!event.detail)return;
if(ignoring)swallow(event);else first=latest};const onKeyDown=event=>{const control=controlAt(event);if(event.repeat&&event.
key==="Enter"&&control&&!takesEveryPress(control))swallow(event)};addEventListener("pointerdown",onPointerDown,true);addEventListener(
"mousedown",onMouseDown,true);addEventListener("click",onClick,true);addEventListener("keydown",onKeyDown,true);addEventListener(
"beforeinput",()=>first=null,true)}var oneAtATime=handler=>event=>{const element=event.currentTarget;if(element.hasAttribute(
"data-waiting"))return event.preventDefault();const answer=handler(event);if(!(answer instanceof Promise))return;element.
toggleAttribute("data-waiting",true);answer.finally(()=>element.removeAttribute("data-waiting"))};function ignorePressesWhileWaiting(){
const earlier=options.vnode;options.vnode=vnode=>{const props=vnode.props;if(vnode.type==="form"&&props.onSubmit)props.onSubmit=
oneAtATime(props.onSubmit);if(vnode.type==="button"&&props.onClick&&!props["data-repeats"])props.onClick=oneAtATime(props.
onClick);earlier?.(vnode)}}function ignoreDoubleTaps(){ignoreSecondPresses();ignorePressesWhileWaiting()}var Observable=class{#watchers=new Set;watch(watcher){this.#watchers.add(watcher);return()=>this.#watchers.delete(watcher)}changed(){
for(const watcher of this.#watchers)watcher()}};var OpenDialogs=class extends Observable{#closers=[];asked=false;get count(){return this.#closers.length}add(close2){this.#closers.
push(close2);this.changed();return()=>{this.#closers=this.#closers.filter(one=>one!==close2);this.changed()}}close(keep=0){
for(const close2 of this.#closers.splice(keep).reverse())close2()}setAsked(asked){if(asked===this.asked)return;this.asked=
asked;this.changed()}};var openDialogs=new OpenDialogs;var html=htm.bind(h);function mount(Page3){ignoreDoubleTaps();addEventListener("submit",event=>event.preventDefault(),true);
render(h(Page3,null),document.getElementById("app"))}function useWatching(...subjects2){const[,setCount]=useState(0);useLayoutEffect(
()=>{const stops=subjects2.map(subject=>subject.watch(()=>setCount(count=>count+1)));return()=>{for(const stop of stops)
stop()}},subjects2)}var inputOf=event=>event.currentTarget;var capital=text=>text.charAt(0).toUpperCase()+text.slice(1);
function Icon({name}){const[box,body]=Object.hasOwn(icons_default,name)?[24,icons_default[name]]:[512,iconBody(name)??""];
const[,setCount]=useState(0);if(!body)iconsLoading()?.then(()=>setCount(count=>count+1));return html`<svg class="icon" viewBox="0 0 ${box} ${box}" aria-hidden="true" dangerouslySetInnerHTML=${{
__html:body}} />`}function IconButton({icon,label,onClick,disabled,pressed,repeats}){return html`<button type="button" class="icon-button" title=${label} aria-label=${label} aria-pressed=${pressed} data-repeats=${repeats} disabled=${disabled} onClick=${onClick}><${Icon} name=${icon} /></button>`}
function Portrait({token}){const icon=iconOf(token);const emblem=icon?html`<${Icon} name=${icon} />`:initials(token.name);
return html`<span class="portrait" aria-hidden="true" style=${sideStyle(token.colour)}>${token.portrait?html`<${PortraitImage} portrait=${token.
portrait} />`:emblem}</span>`}function PortraitImage({portrait}){const canvas=useRef(null);useLayoutEffect(()=>{let wanted2=true;
const draw=()=>{const[pen,image]=[wanted2&&canvas.current?.getContext("2d"),loadedPortrait({portrait})];if(pen)pen.clearRect(
0,0,128,128);if(pen&&image)drawPortrait(pen,image,{x:64,y:64},64)};draw();fetchPortrait({portrait})?.then(draw);return()=>{
wanted2=false}},[portrait]);return html`<canvas ref=${canvas} width="128" height="128" />`}function Banner({formation:{banner,
name,colour}}){const known=banner&&ICON_NAMES.has(banner);return html`<span class="banner" aria-hidden="true" style=${sideStyle(
colour)}>${known?html`<${Icon} name=${banner} />`:initials(name)}</span>`}function Choice({label,options:options2,value,
onPick}){return html`<div class="choice" role="group" aria-label=${label}>
    ${options2.map(([option,text])=>html`<button type="button" aria-pressed=${option===value} onClick=${()=>onPick(option)}>${text}</button>`)}
  </div>`}function Tick({label,checked,onChange}){return html`<label class="tick"><input type="checkbox" checked=${checked} onChange=${event=>onChange(
inputOf(event).checked)} />${label}</label>`}function useModal(ref,onClose){const latest=useRef(onClose);latest.current=
onClose;useLayoutEffect(()=>{const open2=new AbortController;const closing=()=>{open2.abort();latest.current()};for(const type of[
"cancel","close"]){ref.current?.addEventListener(type,({target})=>target===ref.current&&closing(),{signal:open2.signal})}
const opener=document.querySelector(":focus-visible");ref.current?.showModal();const gone=openDialogs.add(closing);return()=>{
gone();open2.abort();queueMicrotask(()=>opener instanceof HTMLElement&&opener.focus({preventScroll:true}))}},[])}function QuestionWaits(){
useWatching(openDialogs);return openDialogs.asked&&html`<p class="question-waits" role="status">The game is waiting for you.<button type="button" onClick=${()=>openDialogs.
close()}>Close and answer</button></p>`}function Dialog({title,onClose,children}){const element=useRef(null);useModal(element,
onClose);return html`<dialog ref=${element} aria-label=${title}>
    <header><h2>${title}</h2><${IconButton} icon="x" label="Close" onClick=${onClose} /><${QuestionWaits} /></header>
    ${children}
  </dialog>`}function BoardView({board:board2,children}){const holder=useRef(null);useLayoutEffect(()=>holder.current?.append(
board2.canvas),[board2]);return html`<main class="board"><div class="canvas" ref=${holder} />${children}</main>`}import{useState as useState4}from"preact/hooks";function upload(route,body,{onSent,signal,mostMb}={}){return new Promise(done=>{if(mostMb&&new Blob([body]).size>mostMb*
2**20)return done({ok:false,error:`it is larger than ${mostMb.toLocaleString("en")} MB.`});const request2=new XMLHttpRequest;
request2.open("POST",`${location.pathname}/${route}`);request2.responseType="json";request2.upload.onprogress=({loaded,total})=>onSent?.(
loaded/(total||1));request2.onloadend=()=>{const{status,response}=request2;if(status===200)done({ok:true,result:response});else
done({ok:false,error:response?.error??"it did not reach the server."})};signal?.addEventListener("abort",()=>request2.abort());
request2.send(body)})}import{render as render2}from"preact";function answerTo({title,text,details,answers}){const holder=document.createElement("div");holder.className="confirm";document.
body.append(holder);return new Promise(resolve=>{const close2=answer=>{render2(null,holder);holder.remove();resolve(answer)};
const question=html`<${Dialog} title=${title} onClose=${()=>close2(null)}>
      <p>${text}</p>
      ${details}
      <div class="buttons">
        <button type="button" autofocus onClick=${()=>close2(null)}>Cancel</button>
        ${answers.map(answer=>html`<button type="button" class=${answer===answers.at(-1)?"primary":void 0} onClick=${()=>close2(
answer)}>${answer}</button>`)}
      </div>
    <//>`;render2(question,holder)})}async function confirmed({title,text,verb}){return await answerTo({title,text,answers:[
verb]})===verb}import{useEffect as useEffect2,useId,useLayoutEffect as useLayoutEffect3,useRef as useRef3,useState as useState3}from"preact/hooks";import{useEffect,useLayoutEffect as useLayoutEffect2,useRef as useRef2,useState as useState2}from"preact/hooks";var reading=Object.assign(new Observable,{anchor:null});function openRule(anchor){reading.anchor=anchor;reading.changed()}
function RuleButton({rule}){if(!rule)return null;const open2=event=>{event.preventDefault();openRule(rule)};const label=`\
Rule: ${rule.replaceAll("-"," ")}`;return html`<button type="button" class="rule" title=${label} aria-label=${label} onClick=${open2}><${Icon} name="book-open" /></button>`}
function RulesText({anchor}){const[page,setPage]=useState2(null);const article=useRef2(null);useEffect(()=>{fetch("/rule\
s").then(response=>response.ok?response.text():"").catch(()=>"").then(setPage)},[]);const headings=[...article.current?.
querySelectorAll("h2, h3")??[]];const[,setDrawn]=useState2(false);useLayoutEffect2(()=>{article.current?.querySelector(`\
#${CSS.escape(anchor||"-")}`)?.scrollIntoView();setDrawn(!!page)},[page,anchor]);const follow2=event=>{const address=event.
target.closest("a")?.getAttribute("href");if(!address)return;event.preventDefault();openRule(address.slice(1))};const pick2=event=>openRule(
event.currentTarget.value);if(!page)return html`<p class="quiet">${page===null?"Opening…":"The rules could not be fetc\
hed. Is the game still running?"}</p>`;return html`<label class="field">Go to<select onChange=${pick2}>
      ${headings.map(({id,textContent,tagName})=>html`<option value=${id} selected=${id===anchor}>${tagName==="H3"?" ":
""}${textContent}</option>`)}
    </select></label>
    <article ref=${article} tabindex="0" aria-label="The rules" onClick=${follow2} dangerouslySetInnerHTML=${{__html:page}} />`}
function Reference(){useWatching(reading);const{anchor}=reading;if(anchor===null)return null;return html`<div class="reference"><${Dialog} title="Rules" onClose=${()=>openRule(
null)}><${RulesText} anchor=${anchor} /><//></div>`}var NOTE_ICONS={plain:"info",good:"check",bad:"x",warning:"triangle-alert"};function Rows({rows,rule:usual}){if(!rows.length)
return null;return html`<div class="rows">
    ${rows.map(({label,value,why,faces=[],typed:typed2,tone="plain",minor,rule=usual})=>{const dice=faces.map(face=>html`<span class=${typed2?
"die typed":"die"} title=${typed2?"Typed in from a real die":void 0}>${face}</span>`);const line3=html`<span class="label">${label}</span><span class="value ${tone}">${dice}${value}</span>`;
const book=html`<${RuleButton} rule=${rule} />`;const kind=minor?"row minor":"row";if(!why)return html`<div class=${kind}>${line3}${book}</div>`;
return html`<div class="worked"><details><summary class=${kind}>${line3}</summary><ul class="why">${why.map(text=>html`<li>${text}</li>`)}</ul></details>${book}</div>`})}
  </div>`}var colon=({label,value})=>/^[a-z ]+$/.test(value)&&!label.includes(":")?":":"";function Figures({rows}){return rows.
length>0&&html`<p class="figures">${rows.map(row=>html`<span>${row.label}${colon(row)} <b>${row.value}</b></span>`)}</p>`}
function Notes({notes,rule}){return notes.map(note=>html`<p class="note ${note.tone}"><${Icon} name=${NOTE_ICONS[note.tone]} /><span>${note.
text}</span><${RuleButton} rule=${rule&&(note.rule??rule)} /></p>`)}function useAnswer(client2,query,when2,pauseMs=0){const[result,setResult]=useState3(null);useEffect2(()=>{let wanted2=true;
const timer=setTimeout(async()=>{const answer=await client2.ask(query);if(wanted2&&answer.ok)setResult(answer.result)},pauseMs);
return()=>{wanted2=false;clearTimeout(timer)}},[client2.status,...when2]);return result}var useArmoury=client2=>useAnswer(
client2,{ask:"armoury"},[client2.battle.setting?.system]);function useAttempt(client2,onClose){const[fault,setFault]=useState3(
null);const attempt=async command=>{const answer=await client2.attempt(command);if(answer.ok)onClose();else setFault(answer.
error)};return{attempt,fault,setFault}}function numberIn(text){const tidy=text.trim().replace("−","-");return/^[+-]?(\d+|\d{1,3}(,\d{3})+)(\.\d+)?$/.
test(tidy)?Number(tidy.replaceAll(",","")):text.trim()}function Field({label,value,onSet,fault,wide,...rest2}){const text=String(
value??"");const[first]=useState3(text);const input=useRef3(null);const id=useId();const last=useRef3({text,typed:false});
useLayoutEffect3(()=>{if(input.current&&text!==last.current.text&&!last.current.typed)input.current.value=text;last.current=
{text,typed:false}});const type=event=>{last.current.typed=true;onSet(inputOf(event).value)};return html`<label class=${wide?
"field wide":"field"}>${label}<input ref=${input} autocomplete="off" ...${rest2} defaultValue=${first} aria-invalid=${!!fault} aria-describedby=${fault&&
id} onInput=${type} /></label>
    ${fault&&html`<p class="fault" id=${id}>${label.replace(/, \S+$/,"")} ${fault}.</p>`}`}function IntegerField({label,
value,least,most,onSet}){const whole=Number.isInteger(value);const fits=whole&&Number(value)>=least&&Number(value)<=most;
const range=`from ${least.toLocaleString("en")} to ${most.toLocaleString("en")}`;const fault=`should be ${whole?"":"a wh\
ole number "}${range}${value===""?"":`, not ${JSON.stringify(value)}`}`;return html`<${Field} label=${label} inputmode="numeric" value=${value} fault=${!fits&&
fault} onSet=${text=>onSet(numberIn(text))} />`}function goToFault(form){const field=form?.querySelector("[aria-invalid=\
true], .fault");field?.closest("details")?.setAttribute("open","");field?.scrollIntoView({block:"nearest"});if(field instanceof
HTMLElement)field.focus();return!!field}function Select({label,value,options:options2,others,onSet,wide}){const list=some=>some.
map(([option,text])=>html`<option value=${option} selected=${option===String(value)}>${text}</option>`);return html`<label class=${wide?
"field wide":"field"}>${label}<select aria-label=${label} onChange=${event=>onSet(inputOf(event).value)}>
    ${list(options2)}${others&&html`<optgroup label="From other games">${list(others)}</optgroup>`}
  </select></label>`}var named=words=>words.map(word=>[word,capital(word.replaceAll("_"," "))]);function Fold({title,gist,
children}){return html`<details class="fold"><summary><${Icon} name="chevron-right" /><b>${title}</b><span class="quiet">${gist}</span></summary><div>${children}</div></details>`}
function Fault({fault}){return fault&&html`<div role="alert"><${Notes} notes=${[{text:fault,tone:"bad"}]} /></div>`}var Changes=class extends Observable{count=0;constructor(client2){super();client2.on("library",()=>{this.count++;this.changed()})}};
var changes;function useShelf(client2){changes??=new Changes(client2);useWatching(changes);return useAnswer(client2,{ask:"\
shelf"},[client2.battle.id,prepBattle.id,changes.count])}async function strangersAmong(namesakes){const strangers=new Set;
const tick=id=>event=>inputOf(event).checked?strangers.delete(id):strangers.add(id);const answer=await answerTo({title:"\
The same people?",text:"That battle already has someone by each of these names. Whoever is ticked keeps his place there,\
 and takes the party’s sheet and wounds. Untick anyone who is a different person.",details:html`<div class="namesakes">${namesakes.
map(([id,name])=>html`<label class="tick"><input type="checkbox" checked onChange=${tick(id)} />${name}</label>`)}</div>`,
answers:["Bring the party"]});return answer?[...strangers]:null}function useLibrary(client2,onGone){const[fault,setFault]=useState4(
null);const[ticked,setParty]=useState4(null);const[busy,setBusy]=useState4(false);const[copying,setCopying]=useState4(false);
const shelf=useShelf(client2);const party=ticked??!!shelf?.wanted;const ask=async request2=>{setBusy(true);const answer=await client2.
askLibrary(request2);setBusy(false);setFault(answer.ok?null:answer.error);return answer};const duplicate=async battle2=>{
if(copying)return;setCopying(true);const answer=await upload(`battles/${battle2}/copy`,"");setCopying(false);setFault(answer.
ok?null:answer.error)};const leaveFor=async request2=>{if((await ask(request2)).ok)onGone()};const strangersIn=async battle2=>{
const namesakes=await ask({do:"namesakes",battle:battle2});if(!namesakes.ok)return null;return namesakes.result.length?strangersAmong(
namesakes.result):[]};const go=async(battle2,privately)=>{if(privately)return leaveFor({do:"prepare",battle:battle2});const strangers=party?
await strangersIn(battle2):[];if(strangers)await leaveFor({do:"put_on",battle:battle2,party,strangers})};const placeParty=async battle2=>{
const strangers=await strangersIn(battle2);if(strangers)await ask({do:"bring_party",battle:battle2,strangers})};return{shelf,
fault,busy:busy||!shelf,copying,party,setParty,ask,duplicate,leaveFor,go,placeParty}}function PartyTick({library:{shelf,
party,setParty}}){const label=`Bring the party along (${shelf?.party}), with its wounds and seats`;return!!shelf?.party&&
html`<${Tick} label=${label} checked=${party} onChange=${setParty} />`}function Preparing({client:client2,battle:battle2}){const library=useLibrary(client2,()=>{});const{shelf,fault,ask,go,placeParty}=library;
useEffect3(()=>void(fault&&client2.say(fault)),[fault]);return html`<div class="preparing">
    <span><${Icon} name="eye-off" /><span><b>Only you see this battle.</b> The table is at ${shelf?.battles.find(({live})=>live)?.
name??"another"}.</span></span>
    <span class="buttons">
      <button type="button" class="primary" disabled=${!shelf} onClick=${()=>go(battle2,false)}>Put it on the table</button>
      <button type="button" onClick=${()=>ask({do:"prepare",battle:null})}>Back to the table</button>
      ${!!shelf?.party&&html`<button type="button" title="Copy them in now, to choose where they begin. Their wounds follow when it goes on the table." onClick=${()=>placeParty(
battle2)}>Place the party</button>`}
    </span>
    <${PartyTick} library=${library} />
  </div>`}function ScriptStopped({client:client2,battle:battle2}){const stopped=useShelf(client2)?.battles.find(({id})=>id===
battle2)?.stopped;const[read2,setRead]=useState5(!!localStore.get(`stopped ${battle2}`));const dismiss=()=>{localStore.set(
`stopped ${battle2}`,"read");setRead(true)};if(!stopped||read2)return null;return html`<p class="script-stopped"><${Icon} name="triangle-alert" /><span>${stopped}</span><${IconButton} icon="x" label="Hide this note" onClick=${dismiss} /></p>`}
function PrepBanner({client:client2}){const{id}=client2.battle;return html`${prepBattle.id&&html`<${Preparing} key=${prepBattle.
id} client=${client2} battle=${prepBattle.id} />`}
    <${ScriptStopped} key="stopped ${id}" client=${client2} battle=${id} />`}import{useEffect as useEffect5,useMemo as useMemo2,useState as useState7}from"preact/hooks";var EASES={in:t=>t**1.7,out:t=>1-(1-t)**2.5,both:t=>t*t*(3-2*t)};function rays(at,size,grown2){const path=new Path2D;for(let ray=0;ray<
10;ray++){const ends=[.2+grown2,.5+grown2*(ray%2?.8:1)];line(ends.map(far=>toward(at,ray*.628,size*far)),path)}return path}
var crash=(at,size,shaken)=>({ms:420,draw(pen,share2){const grown2=EASES.out(share2);pen.globalAlpha=1-grown2;fill(pen,shaken,
"rgb(255 194 75 / 0.5)");stroke(pen,disc(at,size*grown2),"#fff",.16);stroke(pen,rays(at,size,grown2),AMBER,.11)}});var wake=(from,to,runMs)=>({
ms:runMs+700,below:true,draw(pen,share2){const age=share2*(runMs+700);const[head,across]=[between(from,to,EASES.in(Math.
min(1,age/runMs))),bearing(from,to)+Math.PI/2];const settled=Math.max(0,(age-runMs)/700);pen.globalAlpha=.5*(1-settled);
fill(pen,line([between(from,head,settled*.6),toward(head,across,.7),toward(head,across,-.7)]),CREAM)}});var sparks=(at,colour=AMBER)=>({
ms:380,draw(pen,share2){pen.globalAlpha=1-EASES.in(share2);stroke(pen,rays(at,.5,EASES.out(share2)),colour,.08)}});var slash=(from,to,hits)=>({
ms:380,draw(pen,share2){const angle=bearing(from,to);const pivot=toward(to,angle,hits?-1.5:-2.1);const[tail,tip2]=[EASES.
in(share2),EASES.out(Math.min(1,share2*2))].map(part=>angle-.7+1.4*part);const crescent=line([toward(pivot,tail,1.35)]);
for(const[far,turn]of[[1.75,tip2],[1.25,tail]]){const[bend,end]=[toward(pivot,(tail+tip2)/2,far),toward(pivot,turn,1.35)];
crescent.quadraticCurveTo(bend.x,bend.y,end.x,end.y)}pen.globalAlpha=(hits?1:.55)*(1-share2**3);stroke(pen,crescent,INK,
.05);fill(pen,crescent,"#fff")}});var punch=(from,to,hits)=>({ms:460,draw(pen,share2){const angle=bearing(from,to);const goal=hits?
toward(to,angle,-.6):toward(to,angle-1.9,.95);const at=between(toward(from,angle,.5),goal,EASES.out(Math.min(1,share2*3)));
pen.globalAlpha=1-share2**4;if(hits&&share2>.25)stroke(pen,rays(toward(goal,angle,.25),.65,EASES.out(share2)),STUN,.11);
drawIcon(pen,"fist",at,.9,CREAM,angle+Math.PI/2,true)}});var flight=(from,to,hits)=>({ms:Math.min(520,140+24*distance(from,
to)),draw(pen,share2){const goal=hits?to:toward(to,bearing(from,to)+.9,1.3);const angle=bearing(from,goal);const tip2=between(
toward(from,angle,1),goal,share2);const arrow=line([toward(tip2,angle,-.9),tip2]);line([toward(tip2,angle+2.65,.28),tip2,
toward(tip2,angle-2.65,.28)],arrow);stroke(pen,line([between(from,tip2,.5),tip2]),"rgb(255 255 255 / 0.25)",.12);stroke(
pen,arrow,INK,.17);stroke(pen,arrow,CREAM,.09)}});function blast(layout,origin,hexes){const distances=hexes.map(hex=>distance(
layout.centre(hex),layout.centre(origin)));const farthest=Math.max(1,...distances);return{ms:900,draw(pen,share2){const[
flames,cores]=[new Path2D,new Path2D];hexes.forEach((hex,index)=>{const age=(share2-.35*distances[index]/farthest)/.65;if(age<=
0||age>=1)return;layout.traceHex(flames,hex,Math.min(1,age*6));if(age<.6)disc(layout.centre(hex),.75*Math.sin(age/.6*Math.
PI),cores)});pen.globalAlpha=.8*(1-share2**3);fill(pen,flames,"#ff7a2e");fill(pen,cores,"#ffe08a")}}}var CALL_MS=1800;var CROWD=8;var CLEAR=.55;var RISE=.15;var SHORT_LINE=10;var LEADING=.72;var STYLE={size:1.1,weight:800,
urgent:true};var PLACEMENTS=[[0,-1],[0,1],[0,0],[-1,0],[1,0],[-1,-1],[1,-1],[-1,1],[1,1],[0,-2],[0,2],[0,-3],[0,3]];var shifted=({
left,top,right,bottom},{x,y})=>({left:left+x,top:top+y,right:right+x,bottom:bottom+y});function thinned(calls){if(new Set(
calls.map(({who})=>who)).size<=CROWD)return calls;const amount=({text})=>Number(/^[−+](\d+)/.exec(text)?.[1]??0);const wounds=calls.
filter(amount).sort((a,b)=>amount(b)-amount(a));const speakers=new Set;const words=[...new Set(calls.filter(call=>!amount(
call)).map(({text})=>text))].map(text=>{const alike=calls.filter(call2=>call2.text===text);const fresh=alike.filter(({who})=>!speakers.
has(who));const call=fresh[fresh.length>>1]??alike[0];speakers.add(call.who);const many=new Set(alike.map(({who})=>who)).
size;return{...call,text:many>1?`${text} ×${many}`:text,tallied:true}});return[...wounds.slice(0,Math.max(0,CROWD-speakers.
size)).map(call=>({...call,tallied:true})),...words]}var FloatingText=class{#blocks=[];get playing(){return this.#blocks.
length>0}add({who,text,tone,tallied},start,battle2){const token=battle2.tokens.get(who);if(!token)return;let block=this.#blocks.
find(one=>one.who===who);if(!block){const swarmed2=(token.holds?.length??0)>=SWARM.holders;const shared2=swarmed2||token.
rides||battle2.riderOf(token)||battle2.bodiesAt(token.at).length>1;const lines2=shared2&&!tallied?[{text:`${clipped(token.
name,16)}:`,tone:"plain"}]:[];block={who,start,clear:CLEAR+(swarmed2?SWARM.wider:0),lines:lines2};this.#blocks.push(block)}
block.start=Math.max(block.start,start);const last=block.lines.at(-1);if(last?.tone===tone&&last.text.length+text.length<
SHORT_LINE)last.text+=` ${text}`;else if(!block.lines.some(one=>one.text===text))block.lines.push({text,tone})}#lay(stage){
const{labels,battle:battle2,layout,view}=stage;const placeOf3=id=>layout.centre(battle2.tokens.get(id)?.at??[0,0]);const bodies=[
...battle2.tokens.values()].map(({at})=>boxAround([layout.centre(at)],.5));const taken=[];for(const block of this.#blocks.
toSorted((a,b)=>b.lines.length-a.lines.length)){const sizes=block.lines.map(({text,tone})=>labels.measure(stage,text,{...STYLE,
colour:TONES[tone]}));const half={x:Math.max(...sizes.map(({x})=>x))/2,y:sizes[0].y*LEADING*sizes.length/2};const[at,own]=[
placeOf3(block.who),{left:-half.x,top:-half.y,right:half.x,bottom:half.y}];const boxes=PLACEMENTS.map(([x,y])=>shifted(own,
{x:x*(half.x+block.clear),y:y*(half.y+block.clear)}));const costs=boxes.map((box,rank)=>{const there2=shifted(box,at);const covers=others=>others.
filter(one=>overlap(one,there2)).length;const buries=block.clear>CLEAR&&covers(bodies)>0;return 100*covers(taken)+(buries?
15:0)+(within(there2,view)?0:20)+3*covers(bodies)+(rank>8?12:0)+rank*.5});block.box=boxes[costs.indexOf(Math.min(...costs))];
const there=shifted(block.box,at);block.backed=bodies.some(body=>overlap(body,there));taken.push(grown(there,.04))}}draw(stage,placeOf3,still){
const{pen,battle:battle2,labels,now}=stage;this.#blocks=this.#blocks.filter(({start})=>now<start+CALL_MS);if(this.#blocks.
some(({box})=>!box))this.#lay(stage);for(const{who,start,lines:lines2,box,backed}of this.#blocks){const token=battle2.tokens.
get(who);if(now<start||!token||!box)continue;const age=(now-start)/CALL_MS;const{left,top,right,bottom}=shifted(box,placeOf3(
token));const sunk=still?0:RISE*(1-EASES.out(Math.min(1,age*4)));const alpha=Math.min(1,6*(1-age));if(backed){const ground=new Path2D;
ground.roundRect(left,top+sunk-.04,right-left,bottom-top+.08,.22);pen.globalAlpha=alpha;fill(pen,ground,"rgb(21 24 28 / \
0.88)");pen.globalAlpha=1}lines2.forEach(({text,tone},row)=>{const spot={x:(left+right)/2,y:top+(row+.5)*(bottom-top)/lines2.
length+sunk};labels.add(text,[spot],{...STYLE,colour:TONES[tone],alpha})})}}};var TILE=512;var FEET_A_UNIT=5/Math.sqrt(3);function imageTransform({pixels:[wide,tall],left_ft,top_ft,width_ft,height_ft,
turn}){return new DOMMatrix().scale(1/FEET_A_UNIT).translate(left_ft,top_ft).rotate(turn).scale(width_ft/wide,height_ft/
tall)}var cornersThrough=({left,top,right,bottom},matrix)=>[{x:left,y:top},{x:right,y:top},{x:right,y:bottom},{x:left,y:bottom}].
map(corner=>matrix.transformPoint(corner));var cornersOfImage=backdrop=>cornersThrough({left:0,top:0,right:backdrop.pixels[0],
bottom:backdrop.pixels[1]},imageTransform(backdrop));function tilesIn({pixels:[wide,tall]},box,level){const span=TILE*2**
level;const tiles=[];for(let row=Math.max(0,Math.floor(box.top/span));row*span<Math.min(tall,box.bottom);row++)for(let column=Math.
max(0,Math.floor(box.left/span));column*span<Math.min(wide,box.right);column++)tiles.push([level,column,row]);return tiles}
function drawBackdrop(pen,backdrop,box,scale){const[matrix,[wide,tall]]=[imageTransform(backdrop),backdrop.pixels];const part=boxAround(
cornersThrough(box,matrix.inverse()),0);if(part.left>=wide||part.top>=tall||part.right<=0||part.bottom<=0)return null;const top=Math.
max(0,Math.ceil(Math.log2(Math.max(wide,tall)/TILE)));const shrunk=wide*FEET_A_UNIT/(backdrop.width_ft*scale);const level=Math.
max(0,Math.min(top,Math.round(Math.log2(shrunk))));const address=tile=>tileAddress(backdrop,...tile);const has=tile=>!!mapTiles.
get(address(tile));const layers=[tilesIn(backdrop,part,level)];const sharp=layers[0].flatMap(tile=>mapTiles.fetch(address(
tile))??[]);while(level+layers.length<=top&&!layers[0].every(has))layers.unshift(tilesIn(backdrop,part,level+layers.length));
pen.save();pen.transform(matrix.a,matrix.b,matrix.c,matrix.d,matrix.e,matrix.f);for(const tile of layers.flat()){const[picture,
size]=[mapTiles.get(address(tile)),2**tile[0]];const[x,y]=[tile[1]*TILE*size,tile[2]*TILE*size];if(!picture)continue;const[
across,down]=[Math.min(picture.width*size,wide-x),Math.min(picture.height*size,tall-y)];pen.drawImage(picture,0,0,across/
size,down/size,x,y,across,down)}pen.restore();return sharp.length?mapTiles.fetch(address([top,0,0]))??Promise.all(sharp):
null}var[FEATHER,SHADES]=[.62,7];var[SMOKE_SPAN,SMOKE_PIXELS]=[56,256];var traced=new WeakMap;function trace(layout,fog){const loops=[];
const walked=new Set;const key=([q,r],side)=>(q*32768+r)*6+side;function walk(hex,side){const corners=[];while(!walked.has(
key(hex,side))){walked.add(key(hex,side));const[centre,corner,next]=[layout.centre(hex),layout.corners[side],step(hex,side+
1)];corners.push({x:centre.x+corner.x,y:centre.y+corner.y});[hex,side]=fog.covers(next)?[hex,(side+1)%6]:[next,(side+5)%
6]}const path=line(corners);path.closePath();const box=corners.map(corner=>boxAround([corner],1)).reduce(joined);loops.push(
{path,box})}for(const[r,first,last]of fog.clear){if(!walked.has(key([first,r],3)))walk([first,r],3);if(!walked.has(key([
last,r],0)))walk([last,r],0)}return loops}var joined=(a,b)=>({left:Math.min(a.left,b.left),top:Math.min(a.top,b.top),right:Math.
max(a.right,b.right),bottom:Math.max(a.bottom,b.bottom)});function loopsOf(layout,fog){const known=traced.get(fog);if(known?.
pointy===layout.pointy)return known.loops;const loops=trace(layout,fog);traced.set(fog,{pointy:layout.pointy,loops});return loops}
function shapesIn(layout,fog,box){const edge2=new Path2D;for(const loop of loopsOf(layout,fog))if(overlap(loop.box,box))
edge2.addPath(loop.path);return{edge:edge2,area:rectangle(box,new Path2D(edge2))}}function knownBounds(layout,fog){const boxes=fog?
loopsOf(layout,fog).map(({box})=>grown(box,-1)):[];return boxes.length?boxes.reduce(joined):layout.bounds}var smoke;function smokePicture(){
const pen=newCanvas(SMOKE_PIXELS,SMOKE_PIXELS);const picture=pen.createImageData(SMOKE_PIXELS,SMOKE_PIXELS);const hash=n=>(Math.
imul(Math.imul(n,2654435761)^n<<13,1274126177)>>>8)/2**24;function noise(x,y,cells){const[column,row]=[Math.floor(x*cells),
Math.floor(y*cells)];const[across,down]=[x*cells-column,y*cells-row].map(part=>part*part*(3-2*part));const at=(right,below)=>hash(
(column+right)%cells*977+(row+below)%cells*7919+cells);const along=below=>at(0,below)+(at(1,below)-at(0,below))*across;return along(
0)+(along(1)-along(0))*down}for(let pixel=0;pixel<SMOKE_PIXELS**2;pixel++){const[x,y]=[pixel%SMOKE_PIXELS/SMOKE_PIXELS,Math.
floor(pixel/SMOKE_PIXELS)/SMOKE_PIXELS];const[u,v]=[x+.16*noise(x,y,5),y+.16*noise(y,x,6)];const thick=.55*noise(u,v,4)+
.28*noise(u,v,9)+.17*noise(u,v,21);picture.data.set([112,134,168,Math.max(0,thick-.3)**1.5*130],pixel*4)}pen.putImageData(
picture,0,0);return pen.canvas}function paintDarkness(pen,layout,fog,box){const{edge:edge2,area}=shapesIn(layout,fog,grown(
box,1));pen.save();Object.assign(pen,{fillStyle:BACKDROP,strokeStyle:BACKDROP,lineJoin:"round"});pen.fill(area,"evenodd");
for(let shade=1;shade<=SHADES;shade++){Object.assign(pen,{lineWidth:2*FEATHER*shade/SHADES,globalAlpha:.9/shade**1.3});pen.
stroke(edge2)}smoke??=smokePicture();const wisps=pen.createPattern(smoke,"repeat");wisps.setTransform(new DOMMatrix().scale(
SMOKE_SPAN/SMOKE_PIXELS));Object.assign(pen,{fillStyle:wisps,globalAlpha:1});pen.fill(area,"evenodd");pen.restore()}function drawVeil(stage,fog){
const{pen,layout,camera}=stage;const{edge:edge2,area}=shapesIn(layout,fog,grown(layout.bounds,.9));stage.inField();pen.fillStyle=
"rgb(15 18 30 / 0.5)";pen.fill(area,"evenodd");Object.assign(pen,{strokeStyle:"rgb(176 204 240 / 0.85)",lineWidth:1.5/camera.
scale,lineJoin:"bevel"});pen.stroke(edge2)}var EDGE="#2e1d10";var isTree=ground=>!!ground?.solid&&ground.difficult;var isFurniture=ground=>isTree(ground)||ground?.
surface==="wood"&&!ground.water&&(ground.solid||ground.difficult);function drawTrees(pen,layout,hexes){const[shadows,crowns,
boughs,tops]=Array.from({length:4},()=>new Path2D);for(const hex of hexes){const[centre,spin]=[layout.centre(hex),hex[0]*
2.1+hex[1]*1.3];disc({x:centre.x+.12,y:centre.y+.16},.9,shadows);disc(centre,.6,crowns);for(let lobe=0;lobe<7;lobe++)disc(
toward(centre,spin+lobe*.9,.55),.33+lobe%2*.04,crowns);const lit={x:centre.x-.08,y:centre.y-.1};for(let lobe=0;lobe<5;lobe++)
disc(toward(lit,spin+lobe*1.26,.3),.31,boughs);for(const lobe of[0,2.1,4.2])disc(toward({x:lit.x-.07,y:lit.y-.08},spin+lobe,
.13),.17,tops)}fill(pen,shadows,"rgb(0 0 0 / 0.25)");stroke(pen,crowns,"#16261a",.1);fill(pen,crowns,"#2b4a2c");fill(pen,
boughs,"#386036");fill(pen,tops,"#477242")}function drawFurniture(pen,layout,{grounds},hexes){const[counters,tables,stools,
mugs]=Array.from({length:4},()=>new Path2D);for(const hex of hexes){const ground=grounds.get(hexKey(hex));if(!isFurniture(
ground)||isTree(ground))continue;const[centre,spin]=[layout.centre(hex),hex[0]*2.1+hex[1]*1.3];disc(toward(centre,spin,.24),
.09,mugs);if(ground?.solid){line([centre,toward(centre,0,.01)],counters);for(const next of neighbours(hex)){const beyond=grounds.
get(hexKey(next));if(beyond?.solid&&isFurniture(beyond)&&!isTree(beyond))line([centre,layout.centre(next)],counters)}}else{
disc(centre,.56,tables);disc(toward(centre,spin+2.5,.27),.09,mugs);for(const seat of[0,2.1,4.2])disc(toward(centre,spin+
seat,.7),.17,stools)}}stroke(pen,counters,EDGE,1.44);stroke(pen,counters,"#5a381d",1.32);stroke(pen,counters,"#6d4524",1);
for(const tops of[stools,tables]){fill(pen,tops,"#63401f");stroke(pen,tops,EDGE,.06)}fill(pen,mugs,"#d9b46a");stroke(pen,
mugs,"#a9a59a",.04);const trees=hexes.filter(hex=>isTree(grounds.get(hexKey(hex))));drawTrees(pen,layout,trees)}var DEPTHS=[23,32,44];var HEIGHTS=[205,205,160];var SUNLIT=[255,246,205];var DETAIL_SCALE=9;function grain([q,r],salt=0){
const mixed=Math.imul(Math.imul(q,374761393)^Math.imul(r+salt*7919,668265263)^q>>2,1274126177);return(Math.imul(mixed^mixed>>>
15,2246822519)>>>8)/2**24}function groundColour(ground,setting,hex){const feet=ground?.elevation_ft??0;const base=GROUNDS[ground?.
solid&&!isFurniture(ground)?"solid":ground?.water?"water":ground?.surface??setting.surface];const depth2=(1-Math.exp(feet/
15))*(ground?.water?.62:.95)*.93+.07*feet/(feet-60);const tinted=feet<0?mix(base,DEPTHS,depth2):mix(base,HEIGHTS,ground?.
solid?0:.5*feet/(feet+40));return css(tinted,.965+Math.floor(grain(hex)*4)*.022)}function washes(ground){if(!ground||isFurniture(
ground))return[];const wash=(colour,strength)=>`rgb(${colour.join(" ")} / ${strength.toFixed(2)})`;if(ground.solid)return[
wash(GROUNDS.solid,.72)];const feet=ground.elevation_ft;return[ground.water?wash(GROUNDS.water,.6):ground.surface&&wash(
GROUNDS[ground.surface],.6),ground.difficult&&!ground.water&&wash(DEPTHS,.2),feet<0&&wash(DEPTHS,.12+.6*feet/(feet-25)),
feet>0&&wash(SUNLIT,.08+.4*feet/(feet+30))].filter(one=>typeof one==="string")}function fillHexes(pen,layout,hexes,coloursOf,size=1){
const byColour=new Map;for(const hex of hexes){const colours=coloursOf(hex).join(";");if(!colours)continue;const path=byColour.
get(colours)??new Path2D;byColour.set(colours,path);layout.traceHex(path,hex,size)}for(const[colours,path]of byColour)for(const colour of colours.
split(";"))fill(pen,path,colour)}function paintGrid(pen,layout,hexes,scale,overImage){const[grid,width]=[new Path2D,Math.
max(1/scale,.024)];for(const hex of hexes)for(const side of[0,4,5])layout.traceEdge(grid,[hex,step(hex,side)]);if(!overImage)
return stroke(pen,grid,"rgb(0 0 0 / 0.2)",width);const strength=Math.min(1,scale/26);stroke(pen,grid,`rgb(255 255 255 / ${.2*
strength})`,width*3.2);stroke(pen,grid,`rgb(0 0 0 / ${.52*strength})`,width*1.35)}function paintImage(pen,layout,battle2,backdrop,hexes,box,scale){
const frame=line(cornersOfImage(backdrop));pen.save();pen.clip(rectangle(grown(layout.bounds,.9)));fill(pen,frame,BACKDROP);
const lacking=drawBackdrop(pen,backdrop,box,scale);pen.clip(frame);fillHexes(pen,layout,hexes,hex=>washes(battle2.grounds.
get(hexKey(hex))));pen.restore();return lacking}function isOnImage(backdrop,layout){if(!backdrop)return()=>false;const[toPixels,
[wide,tall]]=[imageTransform(backdrop).inverse(),backdrop.pixels];return hex=>{const{x,y}=toPixels.transformPoint(layout.
centre(hex));return x>=0&&y>=0&&x<=wide&&y<=tall}}function paintTerrain(pen,layout,battle2,box,scale){const{setting,grounds}=battle2;
if(!setting)return null;const[hexes,{backdrop}]=[layout.hexesIn(box),setting];const onImage=isOnImage(backdrop,layout);const bare=hexes.
filter(hex=>!onImage(hex));const beside2=backdrop?bare.flatMap(neighbours):[];const filled2=[...bare,...beside2.filter(hex=>layout.
contains(hex)&&onImage(hex))];const colourOf=hex=>[groundColour(grounds.get(hexKey(hex)),setting,hex)];fillHexes(pen,layout,
filled2,colourOf,1+.6/scale);const lacking=backdrop?paintImage(pen,layout,battle2,backdrop,hexes,box,scale):null;if(scale>=
DETAIL_SCALE){paintGrid(pen,layout,hexes,scale,!!backdrop);paintTextures(pen,layout,battle2,hexes,onImage)}drawFurniture(
pen,layout,battle2,hexes);paintRelief(pen,layout,battle2,hexes,setting.step_ft,!!backdrop);const around2=grown(box,3);const near=[
...battle2.edges.values()].filter(edge2=>edge2.kind!=="door"&&isInside(layout.centre(edge2.between[0]),around2));if(battle2.
fog&&!battle2.fog.veil)paintDarkness(pen,layout,battle2.fog,box);paintEdges(pen,layout,near,!!backdrop);return lacking}function paintTextures(pen,layout,battle2,hexes,onImage){
const[waves,stones,shine,cracks,tufts]=Array.from({length:5},()=>new Path2D);for(const hex of hexes){const ground=battle2.
grounds.get(hexKey(hex));const centre=layout.centre(hex);const spin=grain(hex,1)*2*Math.PI;const surface=ground?.surface??
(onImage(hex)?null:battle2.setting?.surface);if(isFurniture(ground))continue;if(ground?.solid){const peak=toward(centre,
spin,.25);for(const side of[0,2,4]){const corner=layout.corners[(side+Math.floor(spin))%6];line([peak,{x:centre.x+corner.
x,y:centre.y+corner.y}],cracks)}}else if(ground?.water){for(const{x,y}of[toward(centre,spin,.35),toward(centre,spin,-.35)]){
waves.moveTo(x-.26,y);waves.bezierCurveTo(x-.08,y-.2,x+.08,y+.2,x+.26,y)}}else if(ground?.difficult){for(const stone of[
0,1,2,3,4]){const[at,size]=[toward(centre,spin+stone*1.3,.25+.35*grain(hex,stone+2)),.1+.09*grain(hex,stone+9)];disc({x:at.
x+.02,y:at.y+.04},size,stones);disc(at,size*.85,shine)}}else if(surface==="wood"){for(const y of[centre.y-.375,centre.y+
.375])line([{x:centre.x-.7,y},{x:centre.x+.7,y}],tufts)}else if(surface==="grass"&&grain(hex,3)<.2&&(ground?.elevation_ft??
0)>-10){const root=toward(centre,spin,.45);for(const lean2 of[-.55,0,.55])line([{x:root.x+lean2/9,y:root.y},toward(root,
lean2-Math.PI/2,.2)],tufts)}}const bold=battle2.setting?.backdrop?1.7:1;stroke(pen,waves,`rgb(190 225 255 / ${.25*bold})`,
.045);fill(pen,stones,`rgb(0 0 0 / ${.38*bold})`);fill(pen,shine,`rgb(190 185 165 / ${.5*bold})`);stroke(pen,cracks,"rgb\
(255 255 255 / 0.07)",.04);stroke(pen,tufts,"rgb(0 0 0 / 0.14)",.035)}function paintRelief(pen,layout,battle2,hexes,stepFt,overImage){
const[rim,rock,contours,lips,hatching,shade]=Array.from({length:6},()=>new Path2D);for(const hex of hexes){const here=battle2.
grounds.get(hexKey(hex));for(const side of SIX){const pair=[hex,step(hex,side)];const there=battle2.grounds.get(hexKey(pair[1]));
const drop=(here?.elevation_ft??0)-(there?.elevation_ft??0);if(!layout.contains(pair[1]))layout.traceEdge(rim,pair);else if(battle2.
isDark(hex)||battle2.isDark(pair[1]))continue;else if(here?.solid&&!there?.solid&&!isFurniture(here))layout.traceEdge(rock,
pair);else if(here?.solid||there?.solid||drop<=0)continue;else if(drop<=stepFt)layout.traceEdge(contours,pair);else{const[
[from,to],down]=[layout.ends(pair),layout.angle(side)];const foot=layout.centre(pair[1]);line([from,to],lips);line([from,
to,between(to,foot,.42),between(from,foot,.42)],shade);for(const share2 of[.2,.4,.6,.8]){const top=between(from,to,share2);
line([top,toward(top,down,share2>.3&&share2<.7?.33:.24)],hatching)}}}}fill(pen,shade,"rgb(0 0 0 / 0.24)");stroke(pen,rim,
"rgb(255 255 255 / 0.1)",.04);if(overImage){stroke(pen,contours,"rgb(0 0 0 / 0.5)",.11,[.1,.15]);stroke(pen,hatching,"rg\
b(0 0 0 / 0.45)",.11);stroke(pen,lips,"rgb(0 0 0 / 0.7)",.18)}stroke(pen,contours,`rgb(244 236 217 / ${overImage?.9:.4})`,
.045,[.1,.15]);stroke(pen,hatching,`rgb(230 217 188 / ${overImage?.9:.5})`,.05);stroke(pen,rock,"#17181b",.13);stroke(pen,
lips,"#e6d9bc",.095)}function paintEdges(pen,layout,edges,overImage=false){const[walls,parapets]=[new Path2D,new Path2D];
for(const edge2 of edges)layout.traceEdge(edge2.kind==="wall"?walls:parapets,edge2.between);stroke(pen,parapets,"#24262b",
.24);stroke(pen,parapets,"#b9b4a6",.14,[.1,.2]);stroke(pen,walls,`rgb(244 236 217 / ${overImage?.7:.35})`,overImage?.19:
.3);stroke(pen,walls,"#1b1d21",overImage?.12:.23)}var TIMBER="#e09a3e";var IRON="#1b1d21";var OAK="#b9772e";var STEEL2="#d5dbe3";var STONE="#8d9096";var SHAKE_MS=520;var NAMED_FROM_SCALE=13;
var keyOf=edge2=>edge2.gate?`gate ${edge2.gate}`:edgeKey(edge2.between);var edgesOf=(battle2,edge2)=>edge2.gate?[...battle2.
edges.values()].filter(({gate})=>gate===edge2.gate):[edge2];function doorwayOf(layout,edges){const[span,leaves]=[new Path2D,
edges.map(edge2=>edge2.between)];const ends=new Map;for(const leaf of leaves){layout.traceEdge(span,leaf);for(const corner of layout.
ends(leaf)){const key=`${Math.round(corner.x*10+.01)} ${Math.round(corner.y*10+.01)}`;if(!ends.delete(key))ends.set(key,
corner)}}const[posts,middles]=[[...ends.values()],leaves.map(leaf=>middle(layout.ends(leaf)))];const centre=middle(middles);
const heart=middles.reduce((a,b)=>distance(b,centre)<distance(a,centre)-.01?b:a);const through=edges.map(({between:[a,b],
inside})=>layout.centres(sameHex(inside,a)?[b,a]:[a,b]));const inward=bearing(middle(through.map(([from])=>from)),middle(
through.map(([,to])=>to)));const reach=middles.reduce((most,one)=>Math.max(most,distance(one,heart)),0)+2;return{edge:edges[0],
leaves,span,posts,heart,inward,reach}}function doorwaysAmong(layout,edges){const grouped3=new Map;for(const edge2 of edges)
if(edge2.kind==="door")grouped3.set(keyOf(edge2),[...grouped3.get(keyOf(edge2))??[],edge2]);return new Map([...grouped3].
map(([key,some])=>[key,doorwayOf(layout,some)]))}function shifted2(pen,angle,far,draw){pen.save();pen.translate(Math.cos(
angle)*far,Math.sin(angle)*far);draw();pen.restore()}function paintTimber(pen,path,heavy){stroke(pen,path,IRON,heavy?.38:
.28);stroke(pen,path,heavy?OAK:TIMBER,heavy?.28:.19);if(heavy)stroke(pen,path,IRON,.08,[.001,.249])}function paintLock(pen,{
x,y}){const shackle=new Path2D;shackle.arc(x,y-.04,.1,Math.PI,0);fill(pen,disc({x,y},.31),IRON);stroke(pen,shackle,CREAM,
.06);fill(pen,rectangle({left:x-.16,top:y-.04,right:x+.16,bottom:y+.18}),CREAM)}function paintShut(pen,{edge:edge2,span,
heart,inward}){if(edge2.secret){stroke(pen,span,IRON,.28);stroke(pen,span,STUN,.12,[.001,.2])}else paintTimber(pen,span,
!!edge2.gate);if(edge2.barred){shifted2(pen,inward,edge2.gate?.19:.17,()=>{stroke(pen,span,IRON,.18);stroke(pen,span,STEEL2,
.1)})}if(edge2.secret){fill(pen,disc(heart,.31),IRON);drawText(pen,"S",heart,.46,STUN)}else if(edge2.locked)paintLock(pen,
heart)}function paintOpen(pen,{edge:edge2,span,posts,heart,inward}){stroke(pen,span,TIMBER,.07,[.02,.16]);const swung=new Path2D;
if(!edge2.gate)line([posts[0],toward(posts[0],inward+.18,.55)],swung);else for(const post of posts)line([post,toward(toward(
post,inward,.9),bearing(heart,post),.2)],swung);paintTimber(pen,swung,!!edge2.gate)}function paintBurst(pen,layout,{edge:edge2,
leaves,posts,heart,inward}){const[planks,stumps]=[new Path2D,new Path2D];leaves.forEach((leaf,index)=>{const[from,to]=layout.
ends(leaf);for(const share2 of[.3,.72]){const scatter=Math.sin(index*12.9+share2*78.2);const at=toward(between(from,to,share2),
inward,.14*scatter);line([toward(at,scatter*9,-.13),toward(at,scatter*9,.13)],planks)}});for(const post of posts)line([post,
toward(post,bearing(post,heart)+.7,edge2.gate?.45:.24)],stumps);stroke(pen,planks,IRON,.14);stroke(pen,planks,edge2.gate?
OAK:TIMBER,.08);paintTimber(pen,stumps,!!edge2.gate)}function paintPosts(pen,{edge:edge2,posts}){const path=new Path2D;for(const{
x,y}of edge2.secret?[]:posts){if(edge2.gate)rectangle(grown({left:x,top:y,right:x,bottom:y},.27),path);else disc({x,y},.15,
path)}fill(pen,path,edge2.gate?STONE:IRON);if(edge2.gate)stroke(pen,path,IRON,.09)}function paintDoorway(pen,layout,doorway){
if(doorway.edge.burst)paintBurst(pen,layout,doorway);else if(doorway.edge.open)paintOpen(pen,doorway);else paintShut(pen,
doorway);paintPosts(pen,doorway)}function paintBuilt(pen,layout,edges,overImage=false){paintEdges(pen,layout,edges.filter(
({kind})=>kind!=="door"),overImage);for(const doorway of doorwaysAmong(layout,edges).values())paintDoorway(pen,layout,doorway)}
function paintArms(pen,layout,leaf,colour){const[[from,to],body,arms]=[layout.ends(leaf),layout.centre(leaf[0]),new Path2D];
for(const share2 of[.18,.82]){const hand=between(from,to,share2);line([between(body,hand,.58),between(body,hand,.94)],arms);
disc(between(body,hand,.94),.04,arms)}stroke(pen,arms,IRON,.26);stroke(pen,arms,paleSideColour(colour),.16)}var Doors=class{#doorways=new Map;#earlier=new Map;#holds=[];#earlierHolds=[];update(battle2,layout,rebuilt){
if(rebuilt){[this.#earlier,this.#doorways]=[this.#doorways,doorwaysAmong(layout,battle2.edges.values())]}const tokens=this.#doorways.
size?[...battle2.tokens.values()]:[];this.#earlierHolds=this.#holds;this.#holds=tokens.flatMap(({holds_door:leaf,colour})=>leaf?
[{leaf,colour}]:[])}#keyAt(battle2,leaf){const edge2=battle2.edges.get(edgeKey(leaf));return edge2?keyOf(edge2):""}#at(battle2,leaf){
return this.#doorways.get(this.#keyAt(battle2,leaf))}draw(stage,blows){const{pen,layout,battle:battle2,view,now,labels,camera}=stage;
const struck=new Map(blows.map(blow=>[this.#keyAt(battle2,blow.leaf),blow]));const holds=blows.some(({lands})=>now<lands)?
this.#earlierHolds:this.#holds;stage.inField();for(const{leaf,colour}of holds){const held=this.#at(battle2,leaf);if(held)
stroke(pen,held.span,paleSideColour(colour),held.edge.gate?.5:.42)}for(const[key,doorway]of this.#doorways){if(!isInside(
doorway.heart,grown(view,doorway.reach)))continue;const blow=struck.get(key);const age=blow?(now-blow.lands)/SHAKE_MS:1;
const shown=age<0?blow?.bursts&&this.#earlier.get(key)||doorway:doorway;const shakes=blow&&!blow.bursts&&age>0&&age<1;const sway=shakes?
.2*(1-age)*Math.sin(age*7*Math.PI):0;shifted2(pen,blow?.angle??0,sway,()=>paintDoorway(pen,layout,shown));const{edge:edge2,
posts,heart}=doorway;if(edge2.locked)labels.spare(grown({left:heart.x,top:heart.y,right:heart.x,bottom:heart.y},.2));if(edge2.
gate&&camera.scale>NAMED_FROM_SCALE){const spots=[1.2,2.2].flatMap(far=>posts.map(post=>toward(post,bearing(heart,post),
far)));labels.add(clipped(edge2.gate,24),spots.length?spots:[heart],{colour:"#ffd9a3",size:.85,minor:true})}}for(const{leaf,
colour}of holds)paintArms(pen,layout,leaf,colour)}};var PLANKS_A_LEAF=7;function splinters(layout,leaves,angle){const planks=leaves.flatMap((leaf,place)=>Array.from({length:PLANKS_A_LEAF},
(_,index)=>{const[a,b]=[12.9,78.2].map(salt=>Math.sin((place*PLANKS_A_LEAF+index+1)*salt));const from=between(...layout.
ends(leaf),index/(PLANKS_A_LEAF-1));return{from,way:angle+.75*a,far:2.6+1.7*b,spin:9*a+b,half:.24+.1*a}}));return{ms:1100,
draw(pen,share2){const[flown,wood,dust]=[EASES.out(share2),new Path2D,new Path2D];for(const{from,way,far,spin,half}of planks){
const at=toward(from,way,far*flown);line([toward(at,spin*(1+flown),-half),toward(at,spin*(1+flown),half)],wood);disc(toward(
from,way,.35*far*flown),.2+.7*flown,dust)}pen.globalAlpha=.45*(1-flown);fill(pen,dust,CREAM);pen.globalAlpha=1-share2**4;
stroke(pen,wood,IRON,.2);stroke(pen,wood,TIMBER,.12)}}}var STEEL3="#dbe7f5";var BODY=new Path2D("M-0.48 -0.12h0.96v0.76h-0.96Z");var SHUT=new Path2D("M-0.28 -0.1v-0.22a0.28 0.\
28 0 0 1 0.56 0v0.22");var SPRUNG=new Path2D("M-0.28 -0.1v-0.34a0.28 0.28 0 0 1 0.53 -0.13");var TEXT=1.25;function drawPadlock(pen,at,radius,text,{
colour=STEEL3,open:open2=false}={}){pen.save();pen.translate(at.x,at.y);pen.scale(radius,radius);const words=text?textWidth(
pen,text,TEXT)+.15:0;const pill=new Path2D;pill.roundRect(-1-words/2,-1,2+words,2,1);stroke(pen,pill,INK,.36);fill(pen,pill,
colour);if(text)drawText(pen,text,{x:.6,y:.03},TEXT,INK);pen.translate(-words/2,0);fill(pen,BODY,INK);stroke(pen,open2?SPRUNG:
SHUT,INK,.19);pen.restore()}var TRACED_MS=3e3;var LOCK_MS=2600;var WIDEST_GAP=3.7;function alongHexsides(layout,from,to){const corners=[from];for(let at=from;distance(
at,to)>.1&&corners.length<7;corners.push(at)){at=layout.cornersNextTo(at).reduce((a,b)=>distance(b,to)<distance(a,to)-.01?
b:a)}return corners.slice(1)}function frontOf(layout,{files,direction}){const across=toward({x:0,y:0},layout.angle(direction)+
Math.PI/2,1);const sides=files.map(({at})=>layout.ends([at,step(at,direction+3)]));const lane=([{x,y}])=>x*across.x+y*across.
y;const runs=[];for(const[first,second]of sides.sort((a,b)=>lane(a)-lane(b))){const[run,last]=[runs.at(-1),runs.at(-1)?.
at(-1)];if(run&&last&&distance(last,first)<WIDEST_GAP)run.push(...alongHexsides(layout,last,first),second);else runs.push(
[first,second])}return runs}function rounded(runs,share2=1){const path=new Path2D;let left=Math.ceil(share2*runs.reduce(
(sum,run)=>sum+run.length,0));for(const run of runs){line(run.slice(0,1),path);for(let index=1;index<Math.min(left,run.length);index++){
const to=between(run[index],run[index+1]??run[index],.5);path.quadraticCurveTo(run[index].x,run[index].y,to.x,to.y)}left-=
run.length}return path}function clash(layout,cue){const front=rounded(frontOf(layout,cue));return{ms:420,draw(pen,share2){
pen.globalAlpha=1-EASES.in(share2);stroke(pen,front,"#fff3cf",.1+.22*Math.sin(Math.PI*Math.sqrt(share2)))}}}function locks(layout,{
files,direction}){const angle=layout.angle(direction);return files.flatMap(({at,lock})=>{if(!lock)return[];const[centre,
burst]=[layout.centre(at),lock==="burst"];const draw=(pen,share2)=>{const ms=share2*LOCK_MS;const strain=EASES.out(Math.
min(1,ms/(burst?700:300)));const fading=Math.min(1,ms/120,(LOCK_MS-ms)/400);pen.globalAlpha=burst?Math.max(0,Math.min(fading,
1.6-ms/600)):fading;const brace=new Path2D;for(const side of[-1,1]){const spot=(across,back)=>toward(toward(centre,angle+
side*Math.PI/2,across),angle,back);const[fast,bulge]=[spot(1.3,-.35),.6+.3*strain];const[bend,tip2]=[spot(burst?.9+.4*strain:
.9,bulge),spot(burst?1.5*strain:0,burst?bulge+.6*strain:bulge)];line([fast],brace).quadraticCurveTo(bend.x,bend.y,tip2.x,
tip2.y)}stroke(pen,brace,INK,.34);stroke(pen,brace,burst?DANGER:STEEL3,.2);pen.globalAlpha=fading;const[far,size]=[burst?
.7+1.9*strain:1.3,.4*(1+.35*Math.sin(Math.PI*strain))];drawPadlock(pen,toward(centre,angle,far),size,lock,{colour:burst?
DANGER:STEEL3,open:burst})};return{ms:LOCK_MS,draw}})}function traces(layout,{files,direction},givingMs){const gained=files.
filter(({gave})=>gave).map(({at})=>at);const old=rounded(frontOf(layout,{files,direction}));const moved=files.map(({at,gave})=>({
at:gave?step(at,direction):at}));const runs=frontOf(layout,{files:moved,direction});const[ms,ground,whole]=[givingMs+TRACED_MS,
layout.region(gained).area,rounded(runs)];const strength=share2=>Math.min(1,share2*ms/givingMs,(1-share2)*ms/500);return[
{ms,below:true,draw(pen,share2){pen.globalAlpha=strength(share2);fill(pen,ground,`${AMBER}90`)}},{ms,draw(pen,share2){pen.
globalAlpha=strength(share2);const hair=1/pen.getTransform().a;const[width,dots]=[Math.max(.2,3*hair),hair<.07?[.01,.34]:
[]];if(dots.length)stroke(pen,old,INK,.27,dots);stroke(pen,old,"#fff",dots.length?.17:hair,dots);const drawn=(share2*ms-
givingMs*.85)/450;if(drawn<=0)return;const front=drawn<1?rounded(runs,drawn):whole;if(dots.length)stroke(pen,front,INK,width+
.14);stroke(pen,front,AMBER,width)}}]}var FALL_MS=480;var LUNGE_MS=130;var SHAKE_MS2=420;var SNAP_MS=260;var HOP_MS=380;var HEAVE={back:260,meets:400,gives:700,
ends:1500};var WAVE_MS=110;var CROWD2={hex:130,walk:1300,lag:500};var isHeld=(token,by)=>!!token?.holds?.some(hold=>hold.
by===by);function impactAfter(cues,index){const move=cues[index];if(move.cue!=="move"||move.gait!=="charge")return void 0;
for(let place=index+1;place<cues.length;place++){const cue=cues[place];if(cue.cue==="impact")return cue.who===move.who?cue:
void 0;if(cue.cue==="move"||cue.cue==="strand")break}return void 0}var Schedule=class{tracks=new Map;effects=[];calls=[];changes=[];doorBlows=[];mounting=[];end;#at;#volley=null;#struck=null;#wave=null;#layout;#battle;#was;constructor({
patch,was,gone=[]},battle2,layout,now){this.#layout=layout;this.#battle=battle2;this.#was=was;this.#at=now;this.end=now;
for(const old of was.values())this.#mount(old);for(const old of gone)this.#vanish(old,gone);patch.cues?.forEach((cue,index,cues)=>{
this.#cue(cue,cues,index);this.end=Math.max(this.end,this.#at)});if(this.#wave)this.#at=this.end=Math.max(this.end,this.#wave.
over);for(const track of this.tracks.values())this.#comeToRest(track);for(const old of was.values())this.#catchUp(old,now);
for(const track of this.tracks.values())track.turns??=track.legs.at(-1)?.end??(track.before.rides?this.end:this.#at);this.
mounting=this.mounting.filter(({id})=>this.tracks.get(id)?.legs.length);for(const old of was.values())this.#settleHolds(
old)}#track(id){const[battle2,token]=[this.#battle,this.#battle.tokens.get(id)];if(!token)return this.tracks.get(id);const body=battle2.
bodyOf(token);let track=this.tracks.get(body.id);if(!track){const rider=[...this.#was.values()].find(old=>old.rides===body.
id)??battle2.riderOf(body);track={before:this.#was.get(body.id)??body,rider,legs:[],lunges:[]};this.tracks.set(body.id,track)}
return track}#place({legs,before}){return legs.at(-1)?.points.at(-1)??this.#layout.centre(before.at)}#free(track){return Math.
max(this.#at,track.legs.at(-1)?.end??0)}#show(effect,start){this.effects.push({...effect,start})}#cue(cue,cues,index){const next=cues[index+
1];if(cue.cue!=="call"&&cue.cue!=="strike"&&cue.cue!=="struggle")this.#volley=null;if(cue.cue==="blast")return this.#blast(
cue);if(cue.cue==="door")return this.#batter(cue);if(cue.cue==="march")return this.#march(cue.steps);if(cue.cue==="line_\
push")return this.#linePush(cue);if(cue.cue==="strand")return this.#strand(cue.wave,!cue.waits&&next?.cue==="move");const track=this.#track(
cue.who);if(!track)return;if(cue.cue==="move"||cue.cue==="driven")this.#move(cue,track,impactAfter(cues,index));else if(cue.
cue==="impact")this.#impact(cue,track);else if(cue.cue==="strike")this.#strike(cue,track);else if(cue.cue==="struggle")this.#struggle(
cue);else if(cue.cue==="fall"){track.falls=this.#free(track);track.turns=track.falls+FALL_MS}else{if(!cue.early)track.turns??=
this.#free(track);this.calls.push({...cue,start:Math.max(this.#free(track),track.turns??0)})}this.end=Math.max(this.end,
track.turns??0)}#straight(path,track,impact){const last=path[path.length-1];const[from,to]=this.#layout.centres([path[0],
last]);if(!impact)return[from,to];track.rests=to;return[from,nearestOn(from,this.#layout.centre(step(last,impact.direction)),
to)]}#comeToRest(track){if(!track.rests)return;const start=Math.max(track.legs.at(-1)?.end??0,(track.lunges[0]?.start??0)+
LUNGE_MS);track.legs.push({start,end:start+SNAP_MS,points:[this.#place(track),track.rests],ease:EASES.out});this.end=Math.
max(this.end,start+SNAP_MS)}#move(cue,track,impact){const[gait,hexes]=[cue.cue==="move"?cue.gait:"driven",cue.path.length-
1];const off=track.rests&&this.#place(track);track.rests=void 0;const straight=hexes>0&&(gait==="charge"||gait==="run_on");
const points=straight?this.#straight(cue.path,track,impact):this.#layout.centres(cue.path);if(off)points[0]=off;const start=this.#free(
track)+(gait==="driven"&&this.#struck?28*distance(points[0],this.#struck):0);const pace=gait==="walk"||gait==="climb"?80:
60;const[hop,inSquadron]=[gait==="mount",gait==="charge"&&!!this.#wave];const end=start+(hop?HOP_MS:Math.min(750,150+hexes*
pace)*(inSquadron?1.7:1));if(inSquadron&&hexes>1)this.#show(wake(points[0],points[points.length-1],end-start),start);const ease=gait===
"charge"?EASES.in:gait==="walk"||hop?EASES.both:EASES.out;track.legs.push({start,end,points,ease,hop});if(straight)track.
course??={angle:bearing(points[0],points[1]),ends:end};if(track.course&&gait!=="driven")track.course.ends=end;if(hop){for(const one of[
track,this.#track(track.before.rides??"")])if(one)one.turns=start}if(gait!=="driven")this.#at=end;this.end=Math.max(this.
end,end)}#strand(number,runs){const wave=this.#wave??{number,first:this.end,start:this.end,over:this.end};wave.over=Math.
max(wave.over,this.end);if(number!==wave.number)wave.start=runs?wave.first+number*WAVE_MS:wave.over;[wave.number,this.#wave,
this.#struck]=[number,wave,null];this.#at=this.end=wave.start}#together(steps,start,end){const ways=new Map;for(const{who,
path}of steps){const[track,points]=[this.#track(who),this.#layout.centres(path)];if(track&&points.length>1)ways.set(track,
[...ways.get(track)??[points[0]],...points.slice(1)])}for(const[track,points]of ways)track.legs.push({start,end,points,ease:EASES.
both});this.#at=end}#march(steps){const farthest=steps.reduce((most,{path})=>Math.max(most,path.length-1),0);if(steps[0]?.
lag===void 0)this.#together(steps,this.end,this.end+Math.min(1500,380+140*farthest));else this.#crowd(steps,Math.min(CROWD2.
hex,CROWD2.walk/farthest))}#crowd(steps,pace){for(const{who,path,lag=0}of steps){const track=this.#track(who);if(!track||
path.length<2)continue;const start=Math.max(this.end+lag*CROWD2.lag,track.legs.at(-1)?.end??0);const end=start+200+pace*
(path.length-1);track.legs.push({start,end,points:this.#layout.centres(path),ease:EASES.both});this.#at=Math.max(this.#at,
end)}}#linePush(cue){const[battle2,start,angle]=[this.#battle,this.end,this.#layout.angle(cue.direction)];const formationOf2=token=>token&&
(this.#was.get(token.id)??battle2.riderOf(token)??token).formation;const ours=formationOf2(battle2.tokens.get(cue.files[0]?.
who));const holders=cue.files.flatMap(({at,gave})=>gave?[]:battle2.bodiesAt(at).slice(0,1));const stuck=cue.files.flatMap(
({who,gave})=>gave?[]:battle2.tokens.get(who)??[]);const[shuddering,theirs]=[new Set([...holders,...stuck].map(one=>battle2.
bodyOf(one).id)),new Set(holders.map(formationOf2))];const moving=new Set(cue.steps.map(({who})=>who));for(const body of battle2.
tokens.values()){const[formation,shudders]=[formationOf2(body),shuddering.has(body.id)];const pushes=!!formation&&formation===
ours;if(body.rides||!(pushes||shudders||moving.has(body.id)||formation&&theirs.has(formation)))continue;const track=!body.
conditions.includes("down")||moving.has(body.id)?this.#track(body.id):void 0;if(track)track.heave={start,angle,back:pushes?
.3:0,far:pushes?.4:.17,shudders}}this.#together(cue.steps,start+HEAVE.gives,start+HEAVE.ends);this.#show(clash(this.#layout,
cue),start+HEAVE.meets-40);for(const trace4 of traces(this.#layout,cue,HEAVE.ends-HEAVE.gives))this.#show(trace4,start+HEAVE.
gives);for(const lock of locks(this.#layout,cue))this.#show(lock,start+HEAVE.gives)}#mount(old){const rider=this.#battle.
tokens.get(old.id);const steed=rider?.rides&&!old.rides&&this.#track(rider.rides);if(!rider||!steed)return;const points=this.#layout.
centres([old.at,rider.at]);const leg={start:this.#at,end:this.#at+HOP_MS,points,ease:EASES.both,hop:true};this.tracks.set(
old.id,{before:old,legs:[leg],lunges:[],turns:leg.end});Object.assign(steed,{rider:void 0,turns:leg.end});this.mounting.
push(rider);this.end=leg.end}#vanish(old,gone){if(old.rides||old.conditions.includes("prone"))return;this.tracks.set(old.
id,{before:old,rider:gone.find(({rides})=>rides===old.id),legs:[],lunges:[]});this.mounting.push(old)}#impact({at,direction,
outcome,hexes},track){const[start,angle]=[this.#free(track),this.#layout.angle(direction)];track.lunges.push({start,angle:track.
course?.angle??angle,far:.42});this.#at=start+LUNGE_MS;const point=this.#layout.centre(at);this.#struck=point;const size=outcome===
"trampled"?1.6:1.1;this.#show(crash(toward(point,angle,-.8),size,this.#layout.region(hexes).area),this.#at)}#batter({actors,
at,direction,bursts}){const[layout,angle]=[this.#layout,this.#layout.angle(direction)];const tracks=actors.flatMap(id=>this.#track(
id)??[]);const start=Math.max(this.end,this.#wave?.over??0);const running=tracks.some(({legs})=>legs.length);const lands=start+
(running?LUNGE_MS:HEAVE.meets);for(const track of tracks){if(running)track.lunges.push({start,angle,far:.3});else track.
heave={start,angle,back:.35,far:.2,shudders:!bursts}}const leaf=[step(at,direction+3),at];const edge2=this.#battle.edges.
get(edgeKey(leaf));const leaves=edge2?edgesOf(this.#battle,edge2).map(one=>one.between):[leaf];this.doorBlows.push({leaf,
lands,angle,bursts});this.#struck=middle(leaves.flatMap(one=>layout.ends(one)));this.#show(crash(this.#struck,bursts?2:1.2,
new Path2D),lands);if(bursts)this.#show(splinters(layout,leaves,angle),lands);this.#at=lands+(bursts?60:0);this.end=running?
lands+SHAKE_MS2:bursts?this.#at:start+HEAVE.ends}#join(about,who){if(this.#volley?.about!==about||this.#volley.who.has(who))
this.#volley={about,start:this.end+(this.#volley?LUNGE_MS:0),who:new Set};this.#volley.who.add(who);return this.#volley.
start}#strike({who,target,kind,hits},track){const foe=this.#track(target);if(!foe)return;const[from,to]=[this.#place(track),
this.#place(foe)];const[start,angle]=[this.#join(`at ${foe.before.id}`,who),bearing(from,to)];const shot=kind==="missile"&&
flight(from,to,hits);const lands=start+(shot?shot.ms:LUNGE_MS);track.lunges.push({start,angle,far:shot?-.12:kind==="weap\
on"?.5:.28});if(shot)this.#show(shot,start);else if(kind==="weapon")this.#show(slash(from,to,hits),start+LUNGE_MS/2);else if(kind===
"fist")this.#show(punch(from,to,hits),start);else if(kind==="counter")this.#wrench(who,target,hits,start);else this.#grab(
who,target,lands);if(hits&&kind!=="grapple")foe.lunges.push({start:lands-LUNGE_MS/3,angle,far:.18});if(hits&&(shot||kind===
"weapon"))this.#show(sparks(toward(to,angle,-.4)),lands);this.#at=Math.max(this.#at,lands)}#grab(by,on,takes){const now=this.#battle.
tokens.get(on);if(isHeld(this.#was.get(on)??now,by)||this.#change(by,on))return;this.changes.push({by,on,takes,ends:isHeld(
now,by)?Number.POSITIVE_INFINITY:takes+LUNGE_MS})}#struggle({who,against,breaks}){this.#wrench(who,against,breaks,this.#join(
`by ${who}`,against))}#wrench(on,by,gains,start){const[held,holder]=[this.#track(on),this.#track(by)];if(!held||!holder)
return;const[from,to,ends]=[this.#place(held),this.#place(holder),start+SHAKE_MS2*.7];held.shakes=start;if(gains)holder.
lunges.push({start:ends-LUNGE_MS/3,angle:bearing(from,to),far:.35});if(gains)this.#show(sparks(between(from,to,.45),"#ff\
f"),ends);if(gains&&!isHeld(this.#battle.tokens.get(on),by))this.changes.push({by,on,takes:0,ends});this.#at=Math.max(this.#at,
ends)}#blast({origin,hexes}){const fire=blast(this.#layout,origin,hexes);this.#show(fire,this.end);this.#at=this.end+fire.
ms/2;this.#struck=this.#layout.centre(origin)}#catchUp(old,now){const token=this.#battle.tokens.get(old.id);const track=token&&
this.#track(old.id);if(!token||!track||token.rides||old.rides||track.legs.length||sameHex(old.at,token.at))return;const points=this.#layout.
centres([old.at,token.at]);track.legs.push({start:now,end:now+200,points,ease:EASES.out});this.end=Math.max(this.end,now+
200)}#change(by,on){return this.changes.find(one=>one.by===by&&one.on===on)}#settleHolds(old){const[on,token]=[old.id,this.#battle.
tokens.get(old.id)];for(const{by}of[...old.holds??[],...token?.holds??[]]){if(isHeld(old,by)===isHeld(token,by)||this.#change(
by,on))continue;const parts=Math.min(this.#at,...[by,on].map(id=>this.tracks.get(id)?.legs[0]?.start??this.#at));if(isHeld(
old,by))this.changes.push({by,on,takes:0,ends:parts});else this.changes.push({by,on,takes:this.end+LUNGE_MS,ends:Number.
POSITIVE_INFINITY})}}};var reducedMotion=matchMedia("(prefers-reduced-motion: reduce)");var clamped=share2=>Math.min(1,Math.max(0,share2));function lean({
back,far},age){const part=(from,to)=>clamped((age-from)/(to-from));const thrown=EASES.in(part(back?HEAVE.back:HEAVE.meets-
40,HEAVE.meets+(back?0:40)));return(far+back)*thrown-back*EASES.both(part(0,HEAVE.back))-far*EASES.both(part(HEAVE.gives,
HEAVE.ends))}var Animation=class{#schedule=null;#floatingText=new FloatingText;#start=0;#still=0;#end=0;#ofASide=false;#layout;constructor(layout){
this.#layout=layout}playing(now){return now<this.#end||this.#floatingText.playing}moving(now){return now<this.#still}msLeft(now){
return Math.max(0,this.#still-now)}progress(now){return this.moving(now)?EASES.both(clamped((now-this.#start)/(this.#still-
this.#start))):1}play(news,battle2,now){const{entry}=news.patch;if(this.#ofASide&&entry?.kind==="turn"&&this.moving(now))
return;this.#ofASide=entry?.rule==="a-sides-turn";const[schedule,still]=[new Schedule(news,battle2,this.#layout,now),reducedMotion.
matches];this.#schedule=schedule;this.#floatingText=new FloatingText;for(const call of thinned(schedule.calls))this.#floatingText.
add(call,still?now:call.start,battle2);const ends=schedule.effects.map(({start,ms})=>start+ms);[this.#start,this.#still]=
[now,still?now:schedule.end+LUNGE_MS+SNAP_MS];this.#end=still?now:Math.max(this.#still,...ends)}#running(now){return now<
this.#end?this.#schedule:null}mounting(now){const schedule=this.#running(now);return schedule?.mounting.filter(({id})=>now<
(schedule.tracks.get(id)?.turns??0))??[]}doorBlows(now){return this.#running(now)?.doorBlows??[]}grips(held,now){const changes2=this.#running(
now)?.changes??[];const lasting=held.flatMap(({id,holds=[]})=>holds.map(({by})=>({by,on:id,out:1}))).filter(({by,on})=>!changes2.
some(one=>one.by===by&&one.on===on));const changing=changes2.map(({by,on,takes,ends})=>{return{by,on,out:clamped(Math.min(
1+(now-takes)/LUNGE_MS,1-(now-ends)/SNAP_MS))}});return[...lasting,...changing.filter(({out})=>out>0)]}pose(token,battle2,now){
const at=this.#layout.centre(token.at);const pose={body:token,rider:battle2.riderOf(token),at,size:1,spin:0,moving:false};
const track=this.#running(now)?.tracks.get(token.id);if(!track)return pose;if(now<(track.turns??0)){track.look??={...track.
before,facing:token.facing};pose.body=track.look;pose.rider=track.rider;pose.size=track.before.rides?0:1;pose.moving=!track.
before.brink&&!track.before.conditions.includes("prone")}const leg=track.legs.findLast(one=>one.start<=now)??track.legs[0];
if(leg){const share2=clamped((now-leg.start)/(leg.end-leg.start));const along=leg.ease(share2)*(leg.points.length-1);const index=Math.
min(leg.points.length-2,Math.floor(along));pose.at=between(leg.points[index],leg.points[index+1],along-index);if(leg.hop)
pose.size*=1+.3*Math.sin(share2*Math.PI)}if(track.course&&(token.footprint===2||token.footprint===3))this.#lieAlong(pose,
track.course,now);for(const{start,angle,far}of track.lunges){pose.at=toward(pose.at,angle,far*Math.max(0,1-Math.abs(now-
start-LUNGE_MS)/LUNGE_MS))}const{heave}=track;if(heave&&now>heave.start&&now<heave.start+HEAVE.ends){const strained=clamped(
(now-heave.start-HEAVE.meets)/(HEAVE.ends-HEAVE.meets));const shudder=heave.shudders?Math.sin(strained*44+at.x+at.y)*Math.
sin(strained*Math.PI):0;pose.at=toward(pose.at,heave.angle,lean(heave,now-heave.start)+.09*shudder)}const shaken=track.shakes===
void 0?0:(now-track.shakes)/SHAKE_MS2;if(shaken>0&&shaken<1){const sway=Math.sin(shaken*6*Math.PI)*Math.sin(shaken*Math.
PI);[pose.at,pose.spin]=[toward(pose.at,0,.16*sway),.25*sway]}const fallen=track.falls===void 0?0:(now-track.falls)/FALL_MS;
if(fallen>0&&fallen<1)[pose.size,pose.spin]=[pose.size*(1-.55*EASES.in(fallen)),fallen*4.7];return pose}#lieAlong(pose,{
angle,ends},now){const turn=angle-this.#layout.angle(pose.body.facing);pose.spin=Math.atan2(Math.sin(turn),Math.cos(turn))*
(1-EASES.both(clamped((now-ends)/SNAP_MS)));const{offset}=shapeOf(this.#layout,pose.body);const swung=toward(pose.at,bearing(
ORIGIN,offset)+pose.spin,distance(ORIGIN,offset));pose.at={x:swung.x-offset.x,y:swung.y-offset.y}}drawEffects(stage,onGround){
const{pen,now}=stage;stage.inField();for(const{start,ms,below=false,draw}of this.#running(now)?.effects??[]){if(below===
onGround&&now>=start&&now<start+ms)draw(pen,(now-start)/ms);pen.globalAlpha=1}}draw(stage){const{battle:battle2,now}=stage;
this.drawEffects(stage,false);this.#floatingText.draw(stage,token=>this.pose(battle2.bodyOf(token),battle2,now).at,reducedMotion.
matches)}};var MIN_SCALE=3;var MAX_SCALE=160;var Camera=class _Camera{x=0;y=0;scale=36;fixed=0;width=0;height=0;#allowed(scale){return this.
fixed||Math.min(MAX_SCALE,Math.max(MIN_SCALE,scale))}toScreen({x,y}){return{x:(x-this.x)*this.scale,y:(y-this.y)*this.scale}}toField({
x,y}){return{x:x/this.scale+this.x,y:y/this.scale+this.y}}get view(){const far=this.toField({x:this.width,y:this.height});
return{left:this.x,top:this.y,right:far.x,bottom:far.y}}pan(dx,dy){this.x-=dx/this.scale;this.y-=dy/this.scale}zoom(factor,around2={
x:this.width/2,y:this.height/2}){const held=this.toField(around2);this.scale=this.#allowed(this.scale*factor);this.x=held.
x-around2.x/this.scale;this.y=held.y-around2.y/this.scale}scaleFor({left,top,right,bottom}){return Math.min(this.width/(right-
left),this.height/(bottom-top))}scaleToCover({left,top,right,bottom}){return Math.max(this.width/Math.max(1,right-left),
this.height/Math.max(1,bottom-top))}keepWithin({left,top,right,bottom}){const within2=(at,least,most)=>most<least?(least+
most)/2:Math.min(most,Math.max(least,at));this.x=within2(this.x,left,right-this.width/this.scale);this.y=within2(this.y,
top,bottom-this.height/this.scale)}centreOn({left,top,right,bottom},scale){this.scale=this.#allowed(scale);this.x=(left+
right-this.width/this.scale)/2;this.y=(top+bottom-this.height/this.scale)/2}include(box,least=0){const fitting=this.scaleFor(
box);if(fitting<this.scale)return this.centreOn(box,Math.max(fitting,Math.min(least,this.scale)));const view=this.view;this.
x+=Math.min(0,box.left-view.left)+Math.max(0,box.right-view.right);this.y+=Math.min(0,box.top-view.top)+Math.max(0,box.bottom-
view.bottom)}interpolatedFrom(from,share2){const part=(a,b)=>a+(b-a)*share2;const scale=1/part(1/from.scale,1/this.scale);
return Object.assign(this.copy(),{x:part(from.x,this.x),y:part(from.y,this.y),scale})}copy(){return Object.assign(new _Camera,
this)}keepNear(field){const[wide,tall]=[this.width/this.scale,this.height/this.scale];this.x=Math.min(field.right-wide*.15,
Math.max(field.left-wide*.85,this.x));this.y=Math.min(field.bottom-tall*.15,Math.max(field.top-tall*.85,this.y))}};var DOUBLE_MS=300;var HOLD_MS=550;var SLOP={mouse:5,touch:11};var MIDDLE_BUTTON=1;var isTouchScreen=()=>matchMedia("(poi\
nter: coarse)").matches;function listenForGestures(board2){const{canvas,camera}=board2;const fingers=new Map;let gesture="\
press";let began={x:0,y:0};let button=0;let holding=0;let held=false;let lastTap={x:0,y:0,time:Number.NEGATIVE_INFINITY};
const where=event=>{const{left,top}=canvas.getBoundingClientRect();return{x:event.clientX-left,y:event.clientY-top}};const spot=(onScreen,event)=>{
const point=camera.toField(onScreen);return{point,hex:board2.layout.hexAt(point),touch:event.pointerType!=="mouse"}};canvas.
addEventListener("pointerdown",event=>{canvas.setPointerCapture(event.pointerId);if(event.isPrimary)fingers.clear();fingers.
set(event.pointerId,where(event));if(fingers.size>1&&gesture==="tool")board2.tool?.cancel?.();gesture=fingers.size>1?"pa\
n":"press";[began,button,held]=[where(event),event.button,false];clearTimeout(holding);const hold=()=>{held=gesture==="p\
ress";if(held)board2.ping(spot(began,event))};if(event.pointerType!=="mouse")holding=setTimeout(hold,HOLD_MS)});canvas.addEventListener(
"pointermove",event=>{const[now,last]=[where(event),fingers.get(event.pointerId)];if(!last){if(event.pointerType==="mous\
e")board2.hover(spot(now,event));return}if(gesture==="press"){if(distance(now,began)<SLOP[event.pointerType==="mouse"?"m\
ouse":"touch"])return;gesture=button===0&&board2.tool?.grab?.(spot(began,event))?"tool":"pan"}fingers.set(event.pointerId,
now);const other=[...fingers].find(([id])=>id!==event.pointerId)?.[1];if(gesture==="tool")board2.tool?.drag?.(spot(now,event));else if(!other)
board2.steer(()=>camera.pan(now.x-last.x,now.y-last.y));else{board2.steer(()=>{camera.pan((now.x-last.x)/2,(now.y-last.y)/
2);camera.zoom(Math.max(1,distance(now,other))/Math.max(1,distance(last,other)),between(now,other,.5))})}board2.redraw()});
canvas.addEventListener("pointerup",event=>{if(!fingers.delete(event.pointerId))return;if(gesture==="tool")board2.tool?.
drop?.(spot(where(event),event));else if(gesture==="press"&&button===MIDDLE_BUTTON)board2.ping(spot(began,event));else if(gesture===
"press"&&button===0&&!held){const again=event.timeStamp-lastTap.time<DOUBLE_MS&&distance(began,lastTap)<SLOP.touch;lastTap=
{...began,time:event.timeStamp};if(event.pointerType!=="mouse")board2.point(spot(began,event));board2.tool?.tap?.({...spot(
began,event),again})}else if(gesture==="press"&&button===2)board2.tool?.cancel?.();gesture="pan";board2.redraw()});canvas.
addEventListener("pointercancel",event=>{fingers.delete(event.pointerId);if(gesture==="tool")board2.tool?.cancel?.();gesture=
"pan"});canvas.addEventListener("pointerleave",event=>event.pointerType==="mouse"&&board2.hover(null));canvas.addEventListener(
"touchmove",event=>event.preventDefault(),{passive:false});canvas.addEventListener("mousedown",event=>event.button===MIDDLE_BUTTON&&
event.preventDefault());canvas.addEventListener("contextmenu",event=>event.preventDefault());canvas.addEventListener("wh\
eel",event=>{event.preventDefault();const pixels=event.deltaY*(event.deltaMode?30:1);const factor=Math.exp(-Math.max(-120,
Math.min(120,pixels*(event.ctrlKey?6:1)))/600);board2.steer(()=>camera.zoom(factor,where(event)))},{passive:false})}var MAX_KEPT=600;var LONGEST_NAME=22;var LONGEST_REMARK=60;var Labels=class{#kept=new Map;#queue=[];#figures=[];clear(){
this.#kept.clear()}drop(unwanted=()=>true){this.#queue=this.#queue.filter(({text})=>!unwanted(text))}name(name,{x,y},above,below,remark,pill){
this.#queue.unshift({text:clipped(name,LONGEST_NAME)+(remark&&` · ${clipped(remark,LONGEST_REMARK)}`),spots:[{x,y:y+below},
{x,y:y-above}],style:{size:.9,pill},hangs:pill?[0,1]:[.1,.9]})}add(text,spots,style){this.#queue.push({text,spots,style})}spare(box){
this.#figures.push(box)}measure(stage,text,style){const{width,height:height2}=this.#image(text,typeSize(stage,style),style);
return{x:width/stage.transform.scale,y:height2/stage.transform.scale}}draw(stage){const{pen,transform}=stage;const figures=this.#figures.
splice(0).map(({left,top,right,bottom})=>({left:left*transform.scale+transform.x,top:top*transform.scale+transform.y,right:right*
transform.scale+transform.x,bottom:bottom*transform.scale+transform.y}));const taken=[];const laid=this.#queue.splice(0).
map(({text,spots,style,hangs})=>{const image=this.#image(text,typeSize(stage,style),style);const boxes=spots.map(({x,y},index)=>{
const wanted2=Math.round(x*transform.scale+transform.x-image.width/2);const left=style.inside?Math.max(0,Math.min(pen.canvas.
width-image.width,wanted2)):wanted2;const top=Math.round(y*transform.scale+transform.y-image.height*(hangs?.[index]??.5));
return{left,top,right:left+image.width,bottom:top+image.height}});const cost=box2=>8*taken.filter(one=>overlap(one,box2)).
length+30*figures.filter(one=>overlap(one,box2)).length+crowding(stage,box2)+gap(stage,box2,style.near)+(style.near&&box2.
bottom>stage.floor?20:0);const costs=boxes.length>1?boxes.map((box2,index)=>cost(box2)+(hangs?2.5*index:0)):[0];const box=boxes[costs.
indexOf(Math.min(...costs))];taken.push(box);return{image,box,style,named:!!hangs}});const urgent=[...figures,...laid.filter(
({style})=>style.urgent).map(({box})=>box)];stage.inPixels();for(const{image,box,style,named:named2}of laid){if(named2&&
urgent.some(one=>overlap(one,box)))continue;if(style.minor&&laid.some(one=>!one.style.minor&&overlap(one.box,box)))continue;
pen.globalAlpha=style.alpha??1;pen.drawImage(image,box.left,box.top)}pen.globalAlpha=1}#image(text,px,{colour="#fff",pill,
weight=650,bare}){const key=[text,px,colour,pill,weight,bare].join("|");const kept=this.#kept.get(key);if(kept)return kept;
if(this.#kept.size>MAX_KEPT)this.clear();const pen=newCanvas(1,1);const font=`${weight} ${px}px ${FONT}`;pen.font=font;const{
canvas}=pen;canvas.width=Math.ceil(pen.measureText(text).width+px*(pill?1.7:.6));canvas.height=Math.ceil(px*(pill?1.9:1.55));
const[x,y]=[canvas.width/2,canvas.height/2];Object.assign(pen,{font,textAlign:"center",lineJoin:"round",lineCap:"round"});
if(pill){Object.assign(pen,{strokeStyle:pill,lineWidth:canvas.height-1});pen.moveTo(y,y);pen.lineTo(canvas.width-y,y);pen.
stroke()}else if(!bare){Object.assign(pen,{strokeStyle:"rgb(15 18 21 / 0.85)",lineWidth:px*.28});pen.strokeText(text,x,y+
px*.36)}pen.fillStyle=pill?INK:colour;pen.fillText(text,x,y+px*.36);this.#kept.set(key,canvas);return canvas}};function typeSize({
camera,transform},{size=1}){const most=Math.max(34,Math.min(camera.width,camera.height)/32);return Math.round(Math.min(most,
Math.max(11.5,camera.scale*.42))*(transform.scale/camera.scale)*size)}function gap({transform},box,near){if(!near)return 0;
const[x,y]=[near.x*transform.scale+transform.x,near.y*transform.scale+transform.y];return Math.hypot(Math.max(0,box.left-
x,x-box.right),Math.max(0,box.top-y,y-box.bottom))/transform.scale}function crowding({pen,transform,layout,battle:battle2,
busy},box){const off=box.left<0||box.top<0||box.right>pen.canvas.width||box.bottom>pen.canvas.height;let cost=off?100:0;
for(const across of[.03,.25,.5,.75,.97]){for(const down of[.25,.75]){const[x,y]=[box.left+(box.right-box.left)*across,box.
top+(box.bottom-box.top)*down];const hex=layout.hexAt({x:(x-transform.x)/transform.scale,y:(y-transform.y)/transform.scale});
cost+=busy.has(hexKey(hex))?3:battle2.bodiesAt(hex).length?1:0}}return cost}var PendingImages=class{#due=new Set;#redraw;constructor(redraw){this.#redraw=redraw}get any(){return this.#due.size>0}expect(picture,forget=()=>{}){
if(!picture)return;const due=picture.then(()=>{this.#due.delete(due);forget();this.#redraw()});this.#due.add(due)}all(){
return Promise.all(this.#due)}};var Stage=class{busy=new Set;constructor({pen,layout,battle:battle2,camera,labels,covered:covered2},density,now){this.pen=
pen;this.layout=layout;this.battle=battle2;this.camera=camera;this.labels=labels;this.now=now;this.floor=pen.canvas.height*
(1-1.25*covered2.bottom);this.view=camera.view;const scale=camera.scale*density;this.transform={scale,x:Math.round(-camera.
x*scale),y:Math.round(-camera.y*scale)}}keepOff({left,top,right,bottom}){const stride=Math.max(.8,(right-left)/30);for(let x=left;x<=
right;x+=stride)for(const y of[top+.2,(top+bottom)/2,bottom-.2])this.busy.add(hexKey(this.layout.hexAt({x,y})))}inPixels(){
this.pen.resetTransform()}inField(origin={x:0,y:0},size=1){const{scale,x,y}=this.transform;this.pen.setTransform(scale*size,
0,0,scale*size,x+origin.x*scale,y+origin.y*scale)}};var MAX_LABELS=80;var MAX_SPOTS=60;var INLAND=3;var BESIDE_A_LABEL=5;function levelLabels(battle2,layout){const feetAt=hex=>{
const ground=battle2.grounds.get(hexKey(hex));return ground&&!ground.solid?ground.elevation_ft:0};const seen=new Set;const stretches=[];
for(const[key,{at}]of battle2.grounds){if(seen.has(key)||!feetAt(at))continue;const stretch=[at];seen.add(key);for(const hex of stretch){
for(const next of neighbours(hex)){if(feetAt(next)!==feetAt(at)||seen.has(hexKey(next)))continue;seen.add(hexKey(next));
stretch.push(next)}}stretches.push(stretch)}const mapLabels=[...battle2.grounds.values()].filter(({label})=>label).map(({
at})=>layout.centre(at));const isClear=({x,y})=>mapLabels.every(label=>Math.abs(label.y-y)>1||Math.abs(label.x-x)>BESIDE_A_LABEL);
return stretches.sort((a,b)=>b.length-a.length).slice(0,MAX_LABELS).map(stretch=>{const feet=feetAt(stretch[0]);const isDrop=-feet>
(battle2.setting?.step_ft??0)&&stretch.every(hex=>neighbours(hex).every(next=>[0,feet].includes(feetAt(next))));const text=isDrop?
`${-feet} ft drop`:`${feet>0?"+":"−"}${Math.abs(feet)} ft`;return{spots:spotsIn(stretch,layout).filter(isClear),text,low:feet<
0}})}function spotsIn(stretch,layout){const layers=[stretch];while(layers.length<INLAND){const inside=new Set(layers[0].
map(hexKey));layers.unshift(layers[0].filter(hex=>neighbours(hex).every(next=>inside.has(hexKey(next)))))}const centre=middle(
layout.centres(stretch));return layers.flatMap(layer=>{const points=layout.centres(layer).sort((a,b)=>distance(a,centre)-
distance(b,centre));return points.filter((_,index)=>index%Math.ceil(points.length/MAX_SPOTS)===0)})}var MIN_SCALE2=6;var CLOSE_SCALE=16;var mapLabelStyle=({camera},{secret})=>secret?{pill:STUN,alpha:.88}:{colour:CREAM,size:camera.
scale<CLOSE_SCALE?1.05:1.35};var MapLabels=class{all=[];#shown=[];update({grounds}){this.all=[...grounds.values()].flatMap(
({at,label})=>label?{at,label}:[])}at(point){return this.#shown.findLast(({box})=>isInside(point,box))?.at}draw(stage){const{
layout,labels,camera,view}=stage;this.#shown=[];for(const{at,label}of camera.scale>=MIN_SCALE2?this.all:[]){const[{x,y},
style]=[layout.centre(at),mapLabelStyle(stage,label)];if(y<view.top-2||y>view.bottom+2)continue;const size=labels.measure(
stage,label.text,style);const box={left:x-size.x/2,right:x+size.x/2,top:y-size.y/2,bottom:y+size.y/2};if(!overlap(box,view))
continue;labels.add(label.text,[{x,y}],style);stage.keepOff(box);this.#shown.push({at,box})}}};var SIZE=384;var Tiles=class{#tiles=new Map;#paint;#pendingImages;scale=1;constructor(paint3,pendingImages){this.#paint=
paint3;this.#pendingImages=pendingImages}clear(scale=this.scale){this.#tiles.clear();this.scale=scale}draw(pen,box,transform){
const span=SIZE/this.scale;const edge2=index=>Math.round(index*span*transform.scale);let drawn=0;for(let row=Math.floor(
box.top/span);row*span<box.bottom;row++){for(let column=Math.floor(box.left/span);column*span<box.right;column++){const[
x,y]=[edge2(column),edge2(row)];pen.drawImage(this.#tile(column,row),transform.x+x,transform.y+y,edge2(column+1)-x,edge2(
row+1)-y);drawn++}}for(const key of this.#tiles.keys()){if(this.#tiles.size<=2*drawn+24)break;this.#tiles.delete(key)}}#tile(column,row){
const key=`${column},${row}`;let tile=this.#tiles.get(key);if(!tile){const[pen,span]=[newCanvas(SIZE,SIZE,false),SIZE/this.
scale];pen.fillStyle=BACKDROP;pen.fillRect(0,0,SIZE,SIZE);pen.setTransform(this.scale,0,0,this.scale,-column*SIZE,-row*SIZE);
const[left,top]=[column*span,row*span];const lacking=this.#paint(pen,{left,top,right:left+span,bottom:top+span},this.scale);
this.#pendingImages.expect(lacking,()=>this.#tiles.get(key)===pen.canvas&&this.#tiles.delete(key));tile=pen.canvas}this.#tiles.
delete(key);this.#tiles.set(key,tile);return tile}};var Ground=class{mapLabels=new MapLabels;darkness=null;#backdrop="";#levels=[];#board;constructor(board2,pendingImages){
this.#board=board2;this.tiles=new Tiles((pen,box,scale)=>paintTerrain(pen,board2.layout,board2.battle,box,scale),pendingImages)}update({
whole,patch},resized){const{battle:battle2,layout}=this.#board;const[darkness,backdrop]=[battle2.fog?.veil?null:battle2.
fog,JSON.stringify(battle2.setting?.backdrop??"")];const anew=whole||darkness!==this.darkness;if(anew||resized||patch.grounds||
patch.edges||backdrop!==this.#backdrop)this.tiles.clear();[this.darkness,this.#backdrop]=[darkness,backdrop];if(anew||patch.
grounds){this.mapLabels.update(battle2);this.#levels=levelLabels(battle2,layout)}return anew}draw(stage){const{pen,view,
layout,transform}=stage;const field=this.darkness?view:grown(layout.bounds,1);pen.fillStyle=BACKDROP;if(!within(view,field))
pen.fillRect(0,0,pen.canvas.width,pen.canvas.height);this.tiles.draw(pen,grown(intersection(view,field),2/transform.scale),
transform);if(stage.camera.scale>11)this.#labelLevels(stage);this.mapLabels.draw(stage)}#labelLevels({view,layout,battle:battle2,
labels,busy}){const room=grown(view,-1.4);const bare=!battle2.setting?.backdrop;for(const{spots,text,low}of this.#levels){
const at=spots.find(spot=>isInside(spot,room));if(!at)continue;labels.add(text,[at],{colour:low?"#9fb4d0":"#fffbe8",weight:500,
size:.95,bare});for(const side of[-1,0,1])busy.add(hexKey(layout.hexAt({x:at.x+side,y:at.y})))}}};var chanceText=({percent:percent2,band})=>band??`${percent2}%`;function drawPie(pen,percent2,at,radius,colour){const slice=new Path2D;
slice.moveTo(at.x,at.y);slice.arc(at.x,at.y,radius,-Math.PI/2,(percent2/50-.5)*Math.PI);fill(pen,slice,colour);stroke(pen,
disc(at,radius),colour,radius/7)}var STOPS=[[44,34,132],[126,36,168],[208,70,122],[250,152,62],[252,240,80]];function heat(percent2){const along=percent2/
100*(STOPS.length-1);const index=Math.min(STOPS.length-2,Math.floor(along));return css(mix(STOPS[index],STOPS[index+1],along-
index))}var onHeat=percent2=>percent2>60?INK:"#fff";var HEAT_GRADIENT=`linear-gradient(to left, ${STOPS.map(stop=>css(stop)).
join(", ")})`;var END_COLOURS={foe:AMBER,ally:OURS,barrier:"#d9d5cc",cliff:DANGER,open:SKY};var HEX_WIDTH=Math.sqrt(3);function stretchOf({
layout},through,first,last){const[a,b]=layout.centres(through);const[from,to]=[first,last].map(hex=>nearestOn(a,b,layout.
centre(hex)));return{from,to,angle:bearing(a,b)}}function drawCourse(stage,{hexes,line:through,to:end},ground,colour){const{
pen,layout}=stage;const{from,to,angle}=stretchOf(stage,through,hexes[0],end);const[tiles,arrows]=[new Path2D,new Path2D];
for(const hex of hexes.slice(1))layout.traceHex(tiles,hex,.95);const steps=hexes.length-1;const last=nearestOn(from,toward(
from,angle,1),layout.centre(hexes[steps]));for(let step2=1;step2<=steps;step2++){const tip2=toward(between(from,last,step2/
steps),angle,.2);line([toward(tip2,angle+2.5,.42),tip2,toward(tip2,angle-2.5,.42)],arrows)}fill(pen,tiles,ground);stroke(
pen,line([from,to]),colour,.06);stroke(pen,arrows,colour,.12)}function drawBar({pen,layout},last,next,colour){const[from,
to]=layout.centres([last,next]);const angle=bearing(from,to);const bar2=line([1,-1].map(side=>toward(toward(from,angle,.72),
angle+Math.PI/2,.48*side)));stroke(pen,bar2,INK,.26);stroke(pen,bar2,colour,.16)}function drawCone(stage,{at,lines:lines2,
degrees,hexes}){const{pen}=stage;const[far,half]=[hexes*HEX_WIDTH,degrees*Math.PI/180];const[area,sides]=[new Path2D,new Path2D];
const rays2=lines2.map(through=>stretchOf(stage,through,at,at));const{from}=rays2[0];const isCovered=(angle,own)=>rays2.
some((ray,place)=>place!==own&&Math.cos(angle-ray.angle)>Math.cos(half));for(const[place,{angle}]of rays2.entries()){area.
moveTo(from.x,from.y);area.arc(from.x,from.y,far,angle-half,angle+half);for(const side of new Set([angle-half,angle+half]))
if(!isCovered(side,place))line([toward(from,side,.9),toward(from,side,far)],sides)}const glow=pen.createRadialGradient(from.
x,from.y,0,from.x,from.y,far);glow.addColorStop(0,"rgb(160 235 170 / 0.26)");glow.addColorStop(1,"rgb(160 235 170 / 0.08\
)");pen.save();pen.clip(rectangle(stage.layout.bounds));pen.fillStyle=glow;pen.fill(area);stroke(pen,sides,TONES.good,degrees?
.05:.09,[.3,.3]);pen.restore()}var inView=({view,layout},hex)=>isInside(layout.centre(hex),view);var beside=(at,angle)=>[
0,-1.7,-3.4].flatMap(back=>[1.5,-1.5,2.6,-2.6].map(far=>toward(toward(at,angle,back),angle+Math.PI/2,far)));function drawLane(stage,lane,named2){
const{pen,layout,labels}=stage;const{name,hexes,to,end,label,percent:percent2,band,run_up}=lane;const colour=END_COLOURS[end];
const{from,to:tip2,angle}=stretchOf(stage,lane.line,hexes[0],to);const way=line([from,toward(from,angle,Math.max(0,distance(
from,tip2)-(end==="open"?0:.9)))]);stroke(pen,way,"rgb(15 18 21 / 0.35)",.16);stroke(pen,way,run_up?"#fff":"rgb(255 255 \
255 / 0.6)",run_up?.09:.06,end==="foe"?[]:[.2,.25]);if(end!=="open")drawBar(stage,hexes[hexes.length-1],to,colour);const last=named2&&
end!=="open"&&hexes.findLast(hex=>inView(stage,hex));if(!last)return;const at=layout.centre(last);if(end!=="foe"){if(last===
hexes[hexes.length-1])labels.add(label,beside(at,angle),{colour,size:.85,near:at});return}const text=[name,percent2!==void 0&&
chanceText({percent:percent2,band}),run_up&&"run-up ✓"];const spots=[toward(at,angle,-1.6),...beside(at,angle)];labels.
add(text.filter(Boolean).join(" · "),spots,{pill:colour,size:.9,near:at})}function drawOnward(stage,{hexes,ghost,label,
then,straight}){const{pen,layout,labels}=stage;stage.inField();const ends=path=>[path[0],path[path.length-1]];const way=line(
layout.centres(straight?ends(hexes):hexes));stroke(pen,way,"rgb(15 18 21 / 0.5)",.26,[.01,.42]);stroke(pen,way,TONES.good,
.17,[.01,.42]);if(then)stroke(pen,line(layout.centres(then)),TONES.good,.07,[.3,.3]);const at=layout.centre(hexes.findLast(
hex=>inView(stage,hex))??hexes[0]);labels.add(label,beside(at,layout.angle(ghost.facing)),{pill:TONES.good,size:.9,near:at})}var regions=new WeakMap;function highlight({pen,layout},hexes,area,border,width){const region=regions.get(hexes)??layout.
region(hexes);regions.set(hexes,region);fill(pen,region.area,area);stroke(pen,region.border,border,width)}var around=(centre,angle,radii)=>radii.
flatMap(radius=>[0,Math.PI,.7,-.7,Math.PI+.7,Math.PI-.7,Math.PI/2,-Math.PI/2].map(turn=>toward(centre,angle+turn,radius)));
function drawProspects(stage,{reach,lanes,run_up,cone},aiming=false){stage.inField();if(cone)drawCone(stage,cone);stage.
pen.globalAlpha=aiming?.3:1;highlight(stage,reach,"rgb(190 222 255 / 0.16)","rgb(214 235 255 / 0.7)",.05);const isFirstTo=lane=>lanes.
find(({to})=>sameHex(to,lane.to))===lane;for(const lane of lanes)drawLane(stage,lane,!aiming&&(lane.end==="foe"||isFirstTo(
lane)));stage.pen.globalAlpha=1;if(run_up&&!aiming)drawRunUp(stage,run_up)}function drawRunUp({pen,layout,labels},{hexes,
label}){const[from,to]=layout.centres(hexes);stroke(pen,line([to,from]),SKY,.1,[.08,.3]);const spots=[.45,.6,.75,.2].flatMap(
share2=>around(between(from,to,share2),Math.PI/2,[.6]).slice(0,2));if(label)labels.add(label,spots,{size:.9})}function drawPatch(stage,{
hexes,label},ground,colour){highlight(stage,hexes,ground,colour,.13);const spread=Math.sqrt(hexes.length)*.8;const radii=[
.6,1.3,2,2.7,3.4,4.4].map(radius=>radius+spread);const heart=middle(stage.layout.centres(hexes));if(label)stage.labels.add(
label,around(heart,-Math.PI/2,radii),{pill:colour,near:heart})}function drawDoorMark({pen,layout,battle:battle2,labels},{
hexes,label}){const edge2=battle2.edges.get(edgeKey(hexes));if(!edge2)return;const{span,heart}=doorwayOf(layout,edgesOf(
battle2,edge2));stroke(pen,span,"rgb(255 194 75 / 0.75)",.85);const[near,far]=layout.centres(hexes);if(label)labels.add(
label,around(heart,bearing(near,far),[2.6,3.6]),{pill:AMBER,near:heart})}function drawMarksBelow(stage,marks,inRanks){const{
path,lane,run_up,cone,pyramid,area,ghosts=[],target,next_round,crowd,door}=marks;const{pen,layout,labels,battle:battle2}=stage;
const centres=trail=>layout.centres(trail.hexes);const ghostHexes=ghosts.flatMap(ghost=>footprintHexes({...ghost,footprint:battle2.
tokens.get(ghost.who)?.footprint??1}));for(const hex of[...[lane,pyramid,area,crowd].flatMap(trail=>trail?.hexes??[]),...ghostHexes])
stage.busy.add(hexKey(hex));stage.inField();if(cone)drawCone(stage,cone);if(run_up)drawRunUp(stage,run_up);if(lane){drawCourse(
stage,lane,"rgb(170 205 240 / 0.36)","#fff");if(lane.barred)drawBar(stage,lane.hexes[lane.hexes.length-1],lane.to,DANGER);
if(lane.label)labels.add(lane.label,around(middle(centres(lane)),-Math.PI/2,[1.4,2.6]),{pill:SKY})}if(path){const points=centres(
path);stroke(pen,line(points),"rgb(15 18 21 / 0.45)",.22);stroke(pen,line(points),"#fff",.11);for(const point of points.
slice(1,-1))fill(pen,disc(point,.13),"#fff");if(path.label)labels.add(path.label,around(points[points.length-1],-Math.PI/
2,[1.3]),{pill:SKY})}if(pyramid)drawPatch(stage,pyramid,"rgb(255 194 75 / 0.6)",AMBER);if(crowd)drawPatch(stage,crowd,"r\
gb(142 197 255 / 0.5)",OURS);if(door)drawDoorMark(stage,door);if(area?.hexes.length)drawPatch(stage,area,"rgb(255 110 60\
 / 0.42)",DANGER);if(target){const ring=new Path2D;layout.traceHex(ring,target);fill(pen,ring,"rgb(255 143 112 / 0.25)");
stroke(pen,ring,DANGER,.1)}if(next_round){drawOnward(stage,next_round);drawGhost(stage,next_round.ghost,TONES.good)}for(const ghost of ghosts)
if(ghost.falls||!inRanks)drawGhost(stage,ghost)}function drawArrow({pen,layout,battle:battle2},{who,to,kind,threat},ghosts){
const token=battle2.tokens.get(who);if(!token)return;const[stands,goal]=[layout.centre(token.at),layout.centre(to)];const ghost=threat?
void 0:ghosts.find(one=>one.who===battle2.bodyOf(token).id);const moved=ghost&&layout.centre(ghost.at);const from=moved&&
distance(moved,goal)>1&&distance(moved,goal)<distance(stands,goal)?moved:stands;if(distance(from,goal)<1)return;const angle=bearing(
from,goal);const tip2=toward(goal,angle,-.56);const shaft=line([toward(from,angle,.66),toward(tip2,angle,-.26)]);const head=line(
[tip2,toward(tip2,angle+2.58,.38),toward(tip2,angle-2.58,.38),tip2]);const[colour,dashes]=[threat?DANGER:"#fff",kind==="\
missile"?[.22,.34]:[]];stroke(pen,shaft,INK,.19,dashes);stroke(pen,head,INK,.08);stroke(pen,shaft,colour,.11,dashes);fill(
pen,head,colour)}function drawMarksAbove(stage,{block,arrows=[],ghosts=[]}){stage.inField();for(const arrow of arrows)drawArrow(
stage,arrow,ghosts);if(!block)return;const barrier=line(stage.layout.ends(block));stroke(stage.pen,barrier,"rgb(255 90 6\
0 / 0.4)",.55);stroke(stage.pen,barrier,INK,.3);stroke(stage.pen,barrier,"#ff6f57",.2)}function drawGhost(stage,{who,at,
facing,falls,label},edge2){const{pen,layout,battle:battle2}=stage;const body=battle2.tokens.get(who);if(!body)return;const{
offset,spine,radius}=shapeOf(layout,{...body,facing});const head=layout.centre(at);const centre={x:head.x+offset.x,y:head.
y+offset.y};const covered2=footprintHexes({...body,at,facing}).some(hex=>battle2.bodiesAt(hex).length>0);const shape=outline(
spine,covered2?Math.max(.78,radius+.08):radius);stage.inField(centre);if(!covered2||falls)fill(pen,shape,falls?"rgb(70 3\
6 34 / 0.75)":"rgb(20 26 34 / 0.35)");stroke(pen,shape,falls?DANGER:edge2??"rgb(255 255 255 / 0.9)",edge2?.08:.05,[.11,.13]);
const icon=falls?"falling":iconOf(battle2.riderOf(body)??body);const colour=falls?"#ffb7a0":"rgb(255 255 255 / 0.55)";if(icon&&
(!covered2||falls))drawIcon(pen,icon,{x:0,y:label?-.1:0},Math.min(radius,1)*1.2,colour);if(label)stage.labels.add(label,
[{x:centre.x,y:centre.y+radius-.08}],{colour,size:.82})}var RADIUS=.56;var MIN_RADIUS=12.5;var LONGEST_BAR=3.4;var TURNS=[0,1,-1,2,-2,3,-3,4,-4,5,-5,6,-6,7,-7];var STONE2="#4a5\
05d";var POINTED=new Path2D("M0.743 0.669A1 1 0 1 1 0.743 -0.669L1.42 0Z");var ROUND=disc(ORIGIN,1);var contactOf=(layout,{
at,direction})=>toward(layout.centre(at),layout.angle(direction),-Math.sqrt(3)/2);function fileAt(layout,files,{point,hex}){
const gaps=files.map(file=>{const gap2=distance(contactOf(layout,file),point);if(gap2<RADIUS*1.2)return gap2;if(sameHex(
file.at,hex)||sameHex(file.ours[0],hex))return 1+gap2;if(![...file.ours,...file.theirs].some(one=>sameHex(one,hex)))return Number.
POSITIVE_INFINITY;const turn=bearing(contactOf(layout,file),point)-layout.angle(file.direction);return 10+gap2*Math.abs(
Math.sin(turn))});const least=Math.min(...gaps);return Number.isFinite(least)?gaps.indexOf(least):null}function drawPyramids(stage,file){
const{layout,labels}=stage;const{ours,theirs,label,blocked,rows,weights,direction}=file;stage.inField();highlight(stage,
ours,`${OURS}b0`,OURS,.14);highlight(stage,theirs,`${AMBER}c0`,AMBER,.14);for(const hex of[...ours,...theirs])stage.busy.
add(hexKey(hex));const tell=(text,hexes,way,pill)=>{const near=middle(layout.centres(hexes));const spots=[2,2.7,3.4,4.2,
5.4,6.6,8].flatMap(far=>TURNS.map(turn=>toward(near,layout.angle(way)+turn*Math.PI/12,far)));labels.add(text,spots,{pill,
near,size:.95})};if(weights)tell(weights[0],ours,direction+3,OURS);tell(weights?.[1]??(blocked?rows[0].label:label),[file.
at,...theirs],direction,AMBER)}function drawChanceBadge(stage,{percent:percent2,band,direction,blocked,flanked},at,radius,lit){
const{pen,layout}=stage;const[shape,colour]=blocked?[ROUND,"#fff"]:[POINTED,onHeat(percent2)];stage.inField(at,radius);pen.
rotate(layout.angle(direction));stroke(pen,shape,INK,flanked?.62:.34);if(flanked)stroke(pen,shape,TONES.good,.44);fill(pen,
shape,blocked?STONE2:heat(percent2));stroke(pen,shape,lit?"#fff":flanked?INK:CREAM,lit?.22:.1);if(blocked){stroke(pen,new Path2D(
"M0.45 -0.52V0.52M-0.55 0H0.12M-0.16 -0.3L0.14 0L-0.16 0.3"),colour,.19);return}stage.inField(at,radius);if(band){drawPie(
pen,percent2,ORIGIN,.6,colour);return}const size=percent2<100?.98:.72;const[figure,sign]=[textWidth(pen,`${percent2}`,size),
textWidth(pen,"%",.46)];drawText(pen,`${percent2}`,{x:-sign/2+.02,y:0},size,colour);drawText(pen,"%",{x:figure/2+.02,y:.17*
size},.46,colour)}function numbered(files,spots,apartBy,lit){const mean=files.reduce((sum,{percent:percent2})=>sum+percent2,
0)/files.length;const striking=index=>index===lit?200:Math.abs(files[index].percent-mean);const chosen=[];for(const index of[
...files.keys()].sort((a,b)=>striking(b)-striking(a)))if(chosen.every(other=>distance(spots[other],spots[index])>apartBy))
chosen.push(index);return chosen}function drawBars2(stage,files,spots){const{pen,layout}=stage;const bar2=(index,share2,path=new Path2D)=>line(
[spots[index],toward(spots[index],layout.angle(files[index].direction),LONGEST_BAR*share2)],path);const band=new Path2D;
for(const index of files.keys())bar2(index,1,band);stage.inField();stroke(pen,band,`${INK}e6`,1.8);files.forEach(({blocked,
percent:percent2},index)=>{stroke(pen,bar2(index,percent2/100),blocked?STONE2:heat(percent2),1)})}function placeBadges(stage,files,lit){
const{layout,camera}=stage;const least=Math.max(MIN_RADIUS,Math.min(camera.width,camera.height)/58)/camera.scale;const[radius,
spots]=[Math.max(RADIUS,least),files.map(file=>contactOf(layout,file))];const crowded=radius>.85;const view=grown(stage.
view,2*radius);const shown=numbered(files,spots,crowded?radius*5:.4,lit).filter(index=>isInside(spots[index],view));const badges=shown.
reverse().map(index=>{const at=crowded?toward(spots[index],layout.angle(files[index].direction),-1.5*radius-.7):spots[index];
return{index,at}});return{badges,radius,spots,crowded}}function placeLocks({layout},files,radius,crowded){return files.flatMap(
file=>{if(file.lock===void 0)return[];const far=crowded?LONGEST_BAR+1.2:1.42*radius+.78;const at=toward(contactOf(layout,
file),layout.angle(file.direction),far);return{at,radius:crowded?.8:.66*radius,lock:crowded?"":file.lock}})}function badgeDiscs(stage,files){
const{badges,radius}=placeBadges(stage,files,null);return badges.flatMap(({index,at})=>[{at,radius:radius*1.15},{at:toward(
at,stage.layout.angle(files[index].direction),radius),radius:radius/2}])}function drawChances(stage,files,lit){const{badges,
radius,spots,crowded}=placeBadges(stage,files,lit);if(crowded)drawBars2(stage,files,spots);for(const{index,at}of badges)
drawChanceBadge(stage,files[index],at,radius*(index===lit?1.2:1),index===lit);stage.inField();for(const{at,radius:size,lock}of placeLocks(
stage,files,radius,crowded))drawPadlock(stage.pen,at,size,lock)}var[SIDE,OUTER,INNER]=[.455,.91,.82];var cellsOf=(layout,hexes)=>hexes.map(hex=>({hex,at:layout.centre(hex)}));function contour({
corners},cells,front=[]){const found={area:new Path2D,front:new Path2D};const inside=new Map(cells.map(cell=>[hexNumber(
cell.hex),cell]));const beyond=(cell,side)=>inside.get(hexNumber(step(cell.hex,side)));const corner=({at},index,far)=>({
x:at.x+corners[index%6].x*far,y:at.y+corners[index%6].y*far});const midst=(cell,side)=>between(corner(cell,side,2*SIDE),
corner(cell,side+1,2*SIDE),.5);const faces=(cell,side)=>front.includes(side)&&!beyond(cell,front[0]);const walked=new Set;
function walk(cell,side){let[from,fronted]=[midst(cell,side),faces(cell,side)];found.area.moveTo(from.x,from.y);if(fronted)
found.front.moveTo(from.x,from.y);while(!walked.has(hexNumber(cell.hex)*6+side)){walked.add(hexNumber(cell.hex)*6+side);
const next=beyond(cell,side+1);const bend=next?between(corner(cell,side+1,INNER),corner(next,side+5,INNER),.5):corner(cell,
side+1,OUTER);[cell,side]=next?[next,(side+5)%6]:[cell,(side+1)%6];const[to,fronts]=[midst(cell,side),faces(cell,side)];
found.area.quadraticCurveTo(bend.x,bend.y,to.x,to.y);if(fronts&&!fronted)found.front.moveTo(bend.x,bend.y);if(fronts)found.
front.quadraticCurveTo(bend.x,bend.y,to.x,to.y);else if(fronted)found.front.lineTo(bend.x,bend.y);[from,fronted]=[to,fronts]}
found.area.closePath()}for(const cell of inside.values())for(const side of SIX)if(!beyond(cell,side)&&!walked.has(hexNumber(
cell.hex)*6+side))walk(cell,side);return found}var MAX_REASONS=3;function drawPlace({pen},{area,front},colour){fill(pen,area,"rgb(190 222 255 / 0.24)");stroke(pen,area,
colour,.06,[.16,.2]);stroke(pen,front,"rgb(15 18 21 / 0.5)",.3);stroke(pen,front,colour,.18)}function drawWay({pen},from,to){
const angle=bearing(from,to);const arrow=line([from,to]);line([toward(to,angle+2.5,.75),to,toward(to,angle-2.5,.75)],arrow);
stroke(pen,arrow,"rgb(15 18 21 / 0.75)",.42);stroke(pen,arrow,"#fff",.24)}var moversOf=({battle:battle2},ghosts)=>ghosts.
flatMap(({who,at,facing,falls})=>{const body=battle2.tokens.get(who);return body&&!falls?{body,after:{...body,at,facing}}:
[]});function drawGhostOutline(stage,drill,ghosts){const{pen,layout,battle:battle2}=stage;const[movers,formation]=[moversOf(
stage,ghosts),battle2.formations.get(drill.formation??"")];if(!movers.length||!formation)return;const hexes=movers.flatMap(
({after})=>footprintHexes(after));const{facing}=movers[0].after;const ranked=movers.every(({after})=>after.facing===facing);
const front=ranked?formation.front.map(side=>(side+facing-formation.facing+6)%6):[];for(const hex of hexes)stage.busy.add(
hexKey(hex));drawPlace(stage,contour(layout,cellsOf(layout,hexes),front),"#fff");const pips=new Path2D;for(const{after}of movers)
disc(middle(footprintHexes(after).map(hex=>layout.centre(hex))),.26,pips);fill(pen,pips,"rgb(255 255 255 / 0.5)")}function drawOrderBelow(stage,drill,ghosts,lit){
stage.inField();for(const[place,line3]of drill.lines?.entries()??[]){const hexes=drill.lanes[place];drawCourse(stage,{hexes,
line:line3,to:hexes[hexes.length-1]},"rgb(170 205 240 / 0.26)","rgb(255 255 255 / 0.85)")}drawGhostOutline(stage,drill,ghosts);
if(lit!==null)drawPyramids(stage,drill.files[lit])}function drawLaggards(stage,laggards){const{pen,layout,battle:battle2,
labels}=stage;const reasons=new Map;for(const{who,why}of laggards){const token=battle2.tokens.get(who);if(!token)continue;
const[{offset,spine,radius},head]=[shapeOf(layout,battle2.bodyOf(token)),layout.centre(token.at)];const at={x:head.x+offset.
x,y:head.y+offset.y};stage.inField(at);fill(pen,outline(spine,radius),"rgb(15 18 21 / 0.3)");stroke(pen,outline(spine,radius),
AMBER,.1);stage.inField({x:at.x-.48,y:at.y-.45},.72);const sign=new Path2D("M0 -0.34L0.34 0.26H-0.34Z");stroke(pen,sign,
INK,.26);stroke(pen,sign,AMBER,.12);fill(pen,sign,AMBER);drawText(pen,"!",{x:0,y:.03},.48,INK);reasons.set(why,[...reasons.
get(why)??[],at])}for(const[why,spots]of[...reasons].slice(0,MAX_REASONS)){const near=spots[spots.length>>1];labels.add(
why,around(near,-Math.PI/2,[1.4,2.8,4.2]),{colour:AMBER,size:.85,near})}}function drawOrderAbove(stage,drill,ghosts,lit){
const movers=drill.lanes.length?[]:moversOf(stage,ghosts);if(movers.length){const[from,to]=["body","after"].map(when2=>middle(
movers.map(one=>stage.layout.centre(one[when2].at))));stage.inField();if(distance(from,to)>1.2)drawWay(stage,from,to)}drawLaggards(
stage,drill.laggards);drawChances(stage,drill.files,lit)}function drawMuster(stage,{berths,faults,front,facing,title,refusal}){
const{pen,layout,labels,camera,battle:battle2}=stage;const[hexes,colour]=[berths.flatMap(berth=>berth.hexes),refusal?DANGER:
"#fff"];const atFault=new Set(faults.map(hexKey));stage.inField();drawPlace(stage,contour(layout,cellsOf(layout,hexes),front),
colour);const[bodies,noses,steps]=[new Path2D,new Path2D,new Path2D];const places=berths.map(berth=>middle(layout.centres(
berth.hexes)));const[own,first]=[new Set(hexes.map(hexKey)),Math.min(...berths.map(({rank})=>rank))];const free=berths.map(
berth=>berth.hexes.every(hex=>!atFault.has(hexKey(hex)))&&!battle2.bodiesAt(berth.at).length);berths.forEach(({at,who},index)=>{
const token=battle2.tokens.get(who??"");if(token&&!sameHex(token.at,at))line([layout.centre(token.at),places[index]],steps);
if(free[index])disc(places[index],.56,bodies);if(own.has(hexKey(step(at,facing))))return;const[angle,tip2]=[layout.angle(
facing),toward(layout.centre(at),layout.angle(facing),1.5)];line([toward(tip2,angle+2.4,.42),tip2,toward(tip2,angle-2.4,
.42)],noses)});stroke(pen,steps,SKY,.08,[.01,.24]);fill(pen,bodies,"rgb(20 26 34 / 0.5)");stroke(pen,bodies,"rgb(255 255\
 255 / 0.75)",.04);stroke(pen,noses,colour,.13);berths.forEach(({rank},index)=>{if(free[index]&&camera.scale>13)drawText(
pen,`${rank-first+1}`,places[index],.55,SKY)});highlight(stage,faults,`${ALARM}a0`,ALARM,.12);const crosses=new Path2D;for(const at of layout.
centres(faults))for(const angle of[Math.PI/4,3*Math.PI/4])line([toward(at,angle,.42),toward(at,angle,-.42)],crosses);stroke(
pen,crosses,"#fff",.14);if(!places.length)return;for(const key of own)stage.busy.add(key);const heart=middle(places);const spots=around(
heart,layout.angle(facing+3),[2,3,4,5,6,7.5,9]);labels.add(title,spots,{pill:refusal?DANGER:SKY,near:heart})}var FACES={front:"Front",flank:"Flank",rear:"Rear"};var[INNER2,THIN,OUTER2,HALF_TURN]=[.46,.67,.83,Math.PI/6];var LEGIBLE=17;
var TIP_LETTERS=36;var SHIFTS=[0,.15,.3,.45,.6,.75,.9,1.05];var TURNS2=[0,1,-1,2,-2,3,-3,4,-4];var traced2=new WeakMap;var placeOf=(layout,{
at,direction})=>toward(layout.centre(at),layout.angle(direction),.7);function trace2(layout,strains,inner){const[all,byChance]=[
new Path2D,new Map];for(const strain of strains){const path=byChance.get(strain.percent)??new Path2D;byChance.set(strain.
percent,path);for(const each of[all,path])traceShield(layout,strain,each,inner)}return{inner,all,byChance}}function traceShield(layout,{
at,sides,face,touched},path,inner=INNER2){const[centre,from]=[layout.centre(at),inner&&face!=="front"&&!touched?THIN:inner];
for(const side of sides.filter(way=>!sides.includes((way+5)%6))){let run=1;while(sides.includes((side+run)%6))run++;const start=layout.
angle(side)+HALF_TURN;const[end,first]=[start-2*HALF_TURN*run,toward(centre,start,OUTER2)];path.moveTo(first.x,first.y);
path.arc(centre.x,centre.y,OUTER2,start,end,true);path.arc(centre.x,centre.y,from,end,start);path.closePath()}return path}
function clearSpot(layout,{at,direction},taken){const centre=layout.centre(at);const near=taken.filter(one=>distance(one.
at,centre)<one.radius+INNER2+SHIFTS[SHIFTS.length-1]);for(const far of SHIFTS){for(const turn of TURNS2){const spot=toward(
centre,layout.angle(direction+3)+turn*HALF_TURN,far);if(near.every(one=>distance(one.at,spot)>=one.radius+INNER2*.9))return spot}}
return centre}function writeChances(stage,strains,taken){const{pen,layout,camera,transform}=stage;const ranked=strains.filter(
one=>one.touched||one.face==="front");ranked.sort((a,b)=>Number(a.touched)-Number(b.touched)||b.percent-a.percent);const density=transform.
scale/camera.scale;pen.save();pen.setTransform(density,0,0,density,0,0);Object.assign(pen,{font:`750 ${camera.scale*.52}\
px ${FONT}`,textAlign:"center",textBaseline:"middle"});for(const strain of new Map(ranked.map(one=>[hexKey(one.at),one])).
values()){const{percent:percent2,band}=strain;const{x,y}=camera.toScreen(clearSpot(layout,strain,taken));fill(pen,disc({
x,y},camera.scale*INNER2),`${INK}e0`);pen.fillStyle="#fff";if(band)drawPie(pen,percent2,{x,y},camera.scale*.36,"#fff");else
pen.fillText(String(Math.round(percent2)),x,y+camera.scale*.03,camera.scale*.85)}pen.restore()}function strainAt(layout,strains,{
point,hex}){const gaps=strains.map(one=>distance(placeOf(layout,one),point)-(sameHex(one.at,hex)?.6:0));const least=Math.
min(...gaps);return least<.8?strains[gaps.indexOf(least)]:null}function drawPressure(stage,strains,standings,taken){const{
pen,layout,camera,battle:battle2}=stage;const[kept,inner]=[traced2.get(strains),camera.scale>14?INNER2:0];const paths2=kept?.
inner===inner?kept:trace2(layout,strains,inner);traced2.set(strains,paths2);stage.inField();const strained=new Set(strains.
map(({at})=>battle2.creaturesAt(at)[0]?.formation));for(const{formation,shape}of standings)if(strained.has(formation.id))
fill(pen,shape.area,`${INK}90`);if(inner)stroke(pen,paths2.all,INK,.12);for(const[percent2,path]of paths2.byChance)fill(
pen,path,heat(100-percent2));if(inner)stroke(pen,paths2.all,CREAM,.035);if(camera.scale>LEGIBLE)writeChances(stage,strains,
taken);const previewed=({at})=>taken.some(one=>distance(one.at,layout.centre(at))<1);const locked=strains.filter(one=>one.
lock!==void 0&&!previewed(one));for(const{at,direction,lock=""}of new Map(locked.map(one=>[hexKey(one.at),one])).values()){
const behind=toward(layout.centre(at),layout.angle(direction+3),.8);drawPadlock(pen,behind,camera.scale>LEGIBLE?.34:.6,camera.
scale>LEGIBLE?lock:"")}}function wrapped(text){const lines2=[""];for(const word of text.split(/ (?!lb)/)){if(lines2[lines2.
length-1].length+word.length>TIP_LETTERS)lines2.push("");lines2[lines2.length-1]+=`${word} `}return lines2.map(one=>one.
trim()).filter(Boolean)}function drawPressureTip(stage,strain){const{pen,layout,camera,transform}=stage;stage.inField();
stroke(pen,traceShield(layout,strain,new Path2D),"#fff",.11);const lines2=[`${FACES[strain.face]} · ${chanceText(strain)}\
 to hold`,...wrapped(strain.why)];const density=transform.scale/camera.scale;const px=Math.min(22,Math.max(13,camera.scale*
.36));const font=row=>`${row?450:700} ${px}px ${FONT}`;const widths=lines2.map((text,row)=>Object.assign(pen,{font:font(
row)}).measureText(text).width);const[wide,tall]=[Math.max(...widths)+2*px,(lines2.length*1.35+.9)*px];const[at,clear]=[
camera.toScreen(placeOf(layout,strain)),Math.max(24,camera.scale*1.1)];const left=Math.max(4,Math.min(camera.width-wide-
4,at.x-wide/2));const top=at.y-clear-tall>4?at.y-clear-tall:at.y+clear;pen.setTransform(density,0,0,density,left*density,
top*density);const card=new Path2D;card.roundRect(0,0,wide,tall,px/2);fill(pen,card,`${INK}f2`);stroke(pen,card,heat(100-
strain.percent),2);lines2.forEach((text,row)=>{Object.assign(pen,{font:font(row),fillStyle:row?"#c6cad1":"#fff",textAlign:"\
left"});pen.fillText(text,px,(row*1.35+1.45)*px)})}var THREAT_DOTS=new Map([[0,.05],[10,.1],[30,.16],[50,.24],[70,.35],[90,.48]]);var LEGIBLE2=11;var traced3=new WeakMap;function trace3({
layout},{zones,overrun}){const[hatching,dots]=[new Path2D,new Path2D];for(const{percent:percent2,hexes}of zones)for(const centre of layout.
centres(hexes))disc(centre,THREAT_DOTS.get(percent2)??0,dots);for(const centre of layout.centres(overrun))for(const aside of[
-.45,0,.45]){const[middle2,half]=[toward(centre,Math.PI/4,aside),aside?.55:.75];line([toward(middle2,-Math.PI/4,half),toward(
middle2,-Math.PI/4,-half)],hatching)}return{all:zones.flatMap(({hexes})=>hexes),hatching,dots}}function drawThreatZones(stage,threats){
const{all,hatching,dots}=traced3.get(threats.zones)??trace3(stage,threats);traced3.set(threats.zones,{all,hatching,dots});
stage.inField();highlight(stage,all,"rgb(90 0 25 / 0.24)","rgb(255 120 105 / 0.95)",.08);stroke(stage.pen,hatching,"rgb(\
255 225 215 / 0.5)",.06);fill(stage.pen,dots,"rgb(255 84 72 / 0.72)")}function drawArrow2({pen},from,to,colour,width){const angle=bearing(
from,to);const short=Math.min(.7,distance(from,to)/3);const[start,tip2]=[toward(from,angle,short),toward(to,angle,-short)];
const arrow=line([toward(tip2,angle+2.6,.42),tip2,toward(tip2,angle-2.6,.42)],line([start,tip2]));stroke(pen,arrow,`${INK}\
b0`,width+.09);stroke(pen,arrow,colour,width)}function drawChance({pen,camera,labels},at,{percent:percent2,band},colour,ink){
if(camera.scale<LEGIBLE2)return;const[pill,half]=[new Path2D,band?.32:percent2>=99.5?.68:.56];pill.roundRect(at.x-half,at.
y-.32,2*half,.64,.32);labels.spare({left:at.x-half+.1,top:at.y-.2,right:at.x+half-.1,bottom:at.y+.2});stroke(pen,pill,INK,
.1);fill(pen,pill,colour);if(band)drawPie(pen,percent2,at,.22,ink);else drawText(pen,`${Math.round(percent2)}%`,at,.44,ink)}
function drawThreatMarks(stage,{charged,brinks},pointed){const{layout,battle:battle2,pen}=stage;const placeOf3=id=>{const token=battle2.
tokens.get(id);return token&&layout.centre(token.at)};stage.inField();if(pointed){const to=layout.centre(pointed.at);highlight(
stage,[pointed.at],"transparent","#fff",.09);for(const{who,percent:percent2,edge:edge2}of[...pointed.threats].reverse())
for(const from of who.map(placeOf3))if(from)drawArrow2(stage,from,to,edge2?AMBER:"#fff",.035+percent2/900)}for(const{who,
by,percent:percent2}of pointed?[]:charged){const[from,to]=[placeOf3(by),placeOf3(who)];if(from&&to&&percent2>=50)drawArrow2(
stage,from,to,"rgb(255 235 225 / 0.9)",.06)}for(const one of charged){const at=placeOf3(one.who);if(at&&one.percent)drawChance(
stage,{x:at.x,y:at.y-.72},one,ALARM,"#fff")}for(const one of brinks){const[at,angle,colour]=[placeOf3(one.who),layout.angle(
one.direction),one.ours?AMBER:SKY];if(!at)continue;const base=toward(at,angle,.55);const point=line([toward(base,angle+Math.
PI/2,.42),toward(at,angle,1.2),toward(base,angle-Math.PI/2,.42)]);point.closePath();stroke(pen,point,INK,.12);fill(pen,point,
colour);drawChance(stage,toward(at,angle,1.75),one,colour,INK)}}var MARGIN=4;function showRevealed({camera,covered:covered2,bounds,largestHex}){const box=grown(bounds,.4);const[side,tall]=[
Math.min(camera.width,camera.height),box.bottom-box.top];const share2=tall/(1-covered2.top-covered2.bottom);const framed={
...box,top:box.top-share2*covered2.top,bottom:box.bottom+share2*covered2.bottom};const scale=Math.min(camera.scaleFor(framed),
side*largestHex);if(scale<side*largestHex/3)return false;camera.centreOn(framed,scale);return true}function showCreatures({
camera,layout,battle:battle2,bounds,largestHex}){const field=grown(bounds,.3);const points=[...battle2.tokens.values()].
map(token=>layout.centre(token.at));const[whole,largest]=[camera.scaleFor(field),Math.min(camera.width,camera.height)*largestHex];
const crowd=points.length?boxAround(points,MARGIN):field;const useful=Math.max(camera.scaleToCover(grown(bounds,-.9)),largest*
.5);const wanted2=points.length?Math.min(camera.scaleFor(crowd),useful):largest*.3;const scale=Math.min(largest,Math.max(
whole,wanted2));camera.centreOn(crowd,scale);camera.keepWithin(scale>whole?grown(bounds,-.9):field);if(points.length&&scale>
whole)camera.include(boxAround(points,1.6))}var USUAL_ICON="round-shield";var LONGEST_NAME2=22;var MAX_KEPT2=200;var[MIN_TALL,MAX_TALL,FINGER]=[27,60,44];var[TYPE2,
MARGIN2]=[.44,.2];var STRIDE=.5;var ASIDE=[0,1.7,-1.7,3.5,-3.5,6,-6];var FURTHER=[0,1.6,3.2];var OVER_A_LANE=.3;var COSTS={
underPage:14,cutOff:60,fallen:8,fighter:100,banner:80};var boxAt=({x,y},half)=>({left:x-half.x,top:y-half.y,right:x+half.
x,bottom:y+half.y});function tagOf({formation,breached}){if(breached)return["BREACHED",ALARM,"#fff"];if(formation.wavering)
return["WAVERING",AMBER,INK];if(formation.scattered)return["SCATTERED",CREAM,INK];return formation.hidden?["HIDDEN",SKY,
INK]:null}function paint(stage,standing,rim,tall){const{name,banner,colour,hidden}=standing.formation;const[text,tag]=[clipped(
name,LONGEST_NAME2),tagOf(standing)];const wide=textWidth(stage.pen,text,TYPE2);const tagWide=tag?textWidth(stage.pen,tag[0],
.28)+.5:0;const end=1.15+wide+tagWide+.5;const pen=newCanvas((end+2*MARGIN2)*tall,(1+2*MARGIN2)*tall);pen.setTransform(tall,
0,0,tall,MARGIN2*tall,(MARGIN2+.5)*tall);const tail=tailOf(colour).map(([across,cut2])=>`L${end-.28*cut2} ${.76*across-.38}`);
const cloth=new Path2D(`M0.5 -0.38${tail.join("")}H0.5Z`);const boss=disc({x:.5,y:0},.52);for(const part of[cloth,boss])
stroke(pen,part,"rgb(0 0 0 / 0.35)",.2);if(rim==="#fff")for(const part of[cloth,boss])stroke(pen,part,"rgb(255 255 255 /\
 0.4)",.32);fill(pen,cloth,darkSideColour(colour));stroke(pen,cloth,rim,.05,hidden?[.1,.13]:[]);fill(pen,boss,CREAM);stroke(
pen,boss,rim===CREAM?darkSideColour(colour):rim,.06);drawIcon(pen,banner&&ICON_NAMES.has(banner)?banner:USUAL_ICON,{x:.5,
y:0},.74,darkSideColour(colour));drawText(pen,text,{x:1.17+wide/2,y:0},TYPE2,"#fff");if(tag){const[left,right]=[1.17+wide+
.3,1.17+wide+tagWide-.12];stroke(pen,line([left,right].map(x=>({x,y:0}))),tag[1],.44);drawText(pen,tag[0],{x:(left+right)/
2,y:0},.28,tag[2])}return pen.canvas}function placesFor({layout},{formation,cells},half,view){const all=cells.map(({at})=>at);
const seen=all.filter(at=>within(boxAt(at,ORIGIN),view));const heart=middle(seen.length?seen:all);const back=bearing(middle(
formation.front.map(side=>toward(ORIGIN,layout.angle(side),1))),ORIGIN);const clear={x:half.x+1.05,y:half.y+1.05};const out=(from,angle,further)=>{
const way=toward(ORIGIN,angle,1);const[alongX,alongY]=[1/(way.x||1e-9),1/(way.y||1e-9)];const[slackX,slackY]=[clear.x*Math.
abs(alongX),clear.y*Math.abs(alongY)];let last=0;for(const at of all){const x=(at.x-from.x)*alongX;const y=(at.y-from.y)*
alongY;const leaves=Math.min(x+slackX,y+slackY);if(leaves>last&&Math.max(x-slackX,y-slackY)<leaves)last=leaves}return toward(
from,angle,last+further)};const places=FURTHER.flatMap(further=>[...ASIDE.map(far=>out(toward(heart,back+Math.PI/2,far),
back,further)),...[.25,-.25,.5,-.5,1].map(turn=>out(heart,back+turn*Math.PI,further))]);return seen.length?[...places,...places.
map(at=>drawnIn(at,half,view))]:places}function drawnIn({x,y},half,view){const{left,top,right,bottom}=grown(view,-.1);return{
x:Math.max(left+half.x,Math.min(right-half.x,x)),y:Math.max(top+half.y,Math.min(bottom-half.y,y))}}function covered({layout,
battle:battle2},box){const near=grown(box,.8);const under=layout.hexesIn(near).filter(hex=>within(boxAt(layout.centre(hex),
ORIGIN),near));const bodies=under.flatMap(hex=>battle2.bodiesAt(hex));return bodies.reduce((sum,{conditions})=>sum+(conditions.
includes("dead")?COSTS.fallen:COSTS.fighter),0)}var Banners=class{#images=new Map;#placements=new Map;drawn=[];#news=0;clear(){
this.#images.clear()}update(whole){this.#news++;if(whole)this.#placements.clear();for(const placement of this.#placements.
values())placement.before=placement.offset}at(point,loosely){return this.drawn.findLast(one=>within(boxAt(point,ORIGIN),
loosely?one.reach:one.box))?.id??null}#image(stage,standing,rim,tall){const{name,banner,colour,hidden}=standing.formation;
const key=JSON.stringify([name,banner,colour,hidden,tagOf(standing),rim,tall]);if(this.#images.size>MAX_KEPT2)this.clear();
const image=this.#images.get(key)??paint(stage,standing,rim,tall);this.#images.set(key,image);return image}#place(stage,resting2,half,{
camera,clearArea},taken){const{heart,formation}=resting2;const old=this.#placements.get(formation.id);const from=offset=>boxAt(
{x:heart.x+offset.x,y:heart.y+offset.y},half);const intruders=old?taken.filter(other=>overlap(other,from(old.offset))):[];
const settled=`${this.#news} ${half.x.toFixed(1)} ${camera.scale} ${intruders.map(({left,top})=>[left,top])}`;let placement=old;
const lost=old&&!within(from(old.offset),clearArea)&&distance(old.seenFrom,camera)>STRIDE;if(!placement?.settled.startsWith(
settled)||lost){const places=placesFor(stage,resting2,half,camera.view);let[best,least]=[places[0],Number.POSITIVE_INFINITY];
for(const[rank,at]of places.entries()){if(rank>=least)break;const box=boxAt(at,half);const cut2=within(box,clearArea)?0:
within(box,camera.view)?COSTS.underPage:COSTS.cutOff;const clashes=taken.filter(other=>overlap(other,box)).length;const cost=rank+
distance(at,places[0])/4+cut2+covered(stage,box)+COSTS.banner*clashes;if(cost<least)[best,least]=[at,cost]}const offset={
x:best.x-heart.x,y:best.y-heart.y};placement={offset,before:old?.before??offset,settled,seenFrom:{x:camera.x,y:camera.y}};
this.#placements.set(formation.id,placement)}taken.push(from(placement.offset));return placement}draw(stage,standings,resting2,how){
const[{pen,transform},{camera,selected,progress}]=[stage,how];const lanes=stage.layout.centres(how.lanes);const zoom=stage.
camera.scale/camera.scale;const scale=transform.scale/zoom;const least=Math.max(MIN_TALL,Math.min(camera.width,camera.height)/
28);const tall=Math.round(Math.min(MAX_TALL,Math.max(least,camera.scale*1.1))*scale/camera.scale);const taken=[];stage.inPixels();
this.drawn=standings.map(standing=>{const{formation,heart,acting:acting2}=standing;const image=this.#image(stage,standing,
formation.id===selected?"#fff":acting2?GOLD:CREAM,tall);const half={x:(image.width/2-MARGIN2*tall)/scale,y:tall/2/scale};
const rest2=resting2.find(one=>one.formation===formation)??standing;const placement=this.#place(stage,rest2,half,how,taken);
const offset=between(placement.before,placement.offset,progress);const at={x:heart.x+offset.x,y:heart.y+offset.y};const[
wide,high]=[image.width*zoom,image.height*zoom];const[x,y]=[at.x*transform.scale+transform.x-wide/2,at.y*transform.scale+
transform.y-high/2];const box=boxAt(at,half);const inTheWay=lanes.some(point=>within(boxAt(point,ORIGIN),grown(box,.3)));
pen.globalAlpha=inTheWay?OVER_A_LANE:formation.hidden?.8:1;pen.drawImage(image,Math.round(x),Math.round(y),wide,high);stage.
keepOff(box);return{id:formation.id,box,reach:grown(box,Math.max(0,FINGER/2/camera.scale-half.y))}});pen.globalAlpha=1}};var OUT_OF_LINE=["down","dead","left","hanging"];var NUDGE={x:.011,y:.007};function gather({layout,battle:battle2,now},animation){
const found=new Map([...battle2.formations.keys()].map(id=>[id,{cells:[],acting:false}]));for(const token of battle2.tokens.
values()){if(token.rides)continue;const{body,rider,at,size}=animation?.pose(token,battle2,now)??{body:token,rider:battle2.
riderOf(token),at:layout.centre(token.at),size:1};const own=found.get((rider??body).formation??"");if(!own||!size||body.
conditions.some(one=>OUT_OF_LINE.includes(one)))continue;own.acting||=battle2.actsNow(token);const head=layout.hexAt({x:at.
x+NUDGE.x,y:at.y+NUDGE.y});const centre=layout.centre(head);for(const hex of body.footprint===1?[head]:footprintHexes({...body,
at:head})){const{x,y}=layout.centre(hex);own.cells.push({hex,at:{x:x+at.x-centre.x,y:y+at.y-centre.y}})}}return found}var Formations=class{#resting=null;#breached={
before:new Set,after:new Set};update(battle2){const after=new Set([...battle2.formations.values()].filter(({breached})=>breached).
map(({id})=>id));this.#breached={before:this.#breached.after,after};this.#resting=null}#stand(stage,animation){if(!stage.
battle.formations.size)return[];const breached=animation?this.#breached.before:this.#breached.after;return[...gather(stage,
animation)].flatMap(([id,{cells,acting:acting2}])=>{const formation=stage.battle.formations.get(id);if(!formation||!cells.
length)return[];const[heart,shape]=[middle(cells.map(({at})=>at)),contour(stage.layout,cells,formation.front)];return{formation,
cells,heart,shape,breached:breached.has(id),acting:acting2}})}resting(stage){this.#resting??=this.#stand(stage,null);return this.#resting}standing(stage,animation){
return animation.moving(stage.now)?this.#stand(stage,animation):this.resting(stage)}};function drawFormations(stage,standings,selected){
const{pen,camera}=stage;const[hair,close2]=[1/camera.scale,camera.scale>14];stage.inField();for(const{formation,shape,breached,
acting:acting2}of standings){const{id,colour,hidden}=formation;const pale=paleSideColour(colour);pen.globalAlpha=hidden?
.55:1;if(close2&&id===selected)stroke(pen,shape.area,"rgb(255 255 255 / 0.28)",.5);else if(close2&&acting2)stroke(pen,shape.
area,`${GOLD}4d`,.36);if(close2)fill(pen,shape.area,`${darkSideColour(colour)}${hidden?"70":"c0"}`);const rim=id===selected?
"#fff":breached?ALARM:acting2?GOLD:`${pale}90`;const width=id===selected||breached?.09:.045;stroke(pen,shape.area,rim,close2?
width:.9*hair,close2&&(hidden||breached)?[.22,.26]:[]);stroke(pen,shape.front,pale,Math.max(.17,2*hair),breached?[.5,.42]:
[])}pen.globalAlpha=1}var isHiddenByGm=({hidden,fogged})=>!!hidden&&!fogged;var Fog=class{#rows=new Map;constructor(view){this.clear=view.clear;
this.veil=view.veil;this.text=JSON.stringify(view);for(const[r,first,last]of view.clear)this.#rows.set(r,[...this.#rows.
get(r)??[],[first,last]])}covers([q,r]){return!this.#rows.get(r)?.some(run=>run[0]<=q&&q<=run[1])}};var byName=new Intl.Collator(void 0,{numeric:true}).compare;var inEnglish=new Intl.ListFormat("en-GB");var MOST_KINDS=3;
function grouped(tokens,keyOf2){const groups=new Map;for(const token of[...tokens].sort((a,b)=>a.colour-b.colour||byName(
a.name,b.name))){if(!groups.get(keyOf2(token))?.push(token))groups.set(keyOf2(token),[token])}return groups}var kindOf=({
name})=>name.replace(/ \d+$/,"");var bySide=tokens=>grouped(tokens,token=>token.side);var byKind=tokens=>[...grouped(tokens,
token=>`${token.side}
${kindOf(token)}`).values()];var byPlace=(tokens,together)=>[...grouped(tokens,one=>one.formation?`
${one.formation}`:together?`${one.side}
${kindOf(one)}`:one.id).values()];var membersOf=(battle2,formation)=>[...battle2.tokens.values()].filter(one=>one.formation===
formation);var nameOfBand=band=>band.length>1?`${kindOf(band[0])} ×${band.length}`:band[0].name;function namesInBrief(names){
const kinds=new Map;for(const name of names)if(!kinds.get(kindOf({name}))?.push({name}))kinds.set(kindOf({name}),[{name}]);
const bands=[...kinds.values()];const named2=bands.length>MOST_KINDS?bands.slice(0,MOST_KINDS-1):bands;const rest2=names.
length-named2.flat().length;return inEnglish.format([...named2.map(nameOfBand),...rest2?[`${rest2} more`]:[]])}function takesTurns(battle2,token){
const{conditions}=token;const out=conditions.includes("left")||conditions.includes("down")&&!conditions.includes("dying");
return!out&&!battle2.riderOf(token)}var NEAR=2;function hasFoeWithin(battle2,token,reach){const isFoe=one=>(battle2.riderOf(one)??one).side!==token.side&&!one.
hidden&&!one.conditions.includes("down");if(reach>NEAR)return battle2.present.some(one=>isFoe(one)&&hexesBetween(one.at,
token.at)<=reach);const near=reach?footprintHexes(battle2.bodyOf(token)).flatMap(hex=>hexesAround(hex,reach)):[];return near.
some(hex=>battle2.bodiesAt(hex).some(isFoe))}function isLeft(battle2,able){const now=one=>one.acted?.round===battle2.clock.
round?one.acted:void 0;const acted=able.flatMap(token=>{const{reach}=now(token)??now(battle2.bodyOf(token))??{};return reach===
void 0?[]:{token,reach}});if(acted.length<Math.min(2,able.length))return true;return acted.some(({token,reach})=>hasFoeWithin(
battle2,token,reach))}var TurnProgress=class{units=[];left=[];done=new Set;constructor(battle2){const{order,individual,round,
ending}=battle2.clock;const place=order.findIndex(slot=>slot.now);if(ending||place<0)return;const passed=new Set(order.slice(
0,place).flatMap(slot=>individual?slot.who:slot.side));const acting2=new Set(individual?battle2.acting?.who:[battle2.acting?.
side]);const keyOf2=one=>individual?one.id:one.side;const up=[...battle2.tokens.values()].filter(one=>takesTurns(battle2,
one)&&!one.conditions.includes("down"));const early=one=>!passed.has(keyOf2(one))&&[one,battle2.bodyOf(one)].some(({acted})=>acted?.
round===round);const now=up.filter(one=>acting2.has(keyOf2(one)));for(const one of up)if(!acting2.has(keyOf2(one))&&early(
one)&&!isLeft(battle2,[one]))this.done.add(one.id);this.units=byPlace(now,false);for(const unit of this.units){const able=unit.
filter(one=>!one.unable);const left=isLeft(battle2,able);if(left)this.left.push(unit);for(const one of unit)if(!left||one.
unable)this.done.add(one.id)}}after(selected,mayCommand=()=>true){const start=this.units.findIndex(unit=>unit.some(({id,
formation})=>!!selected&&[id,formation].includes(selected)));const left=new Set(this.left);const inTurn=[...this.units.slice(
start+1),...this.units.slice(0,start+1)];return inTurn.find(unit=>left.has(unit)&&unit.some(mayCommand))?.find(mayCommand)}};var LOG_KEPT=200;var Battle=class extends Observable{id="";setting=null;fog=null;clock={round:1,individual:false,order:[]};tokens=new Map;grounds=new Map;edges=new Map;formations=new Map;log=[];olderLog=false;begun=false;history={
undo:false,redo:false};#riders=new Map;#bodies=new Map;#listeners=[];#progress=null;onNews(listener){this.#listeners.push(
listener)}loadDetached(id,patch){this.replace({battle:id,patch,log:{entries:[],more:false}})}replace(snapshot){const another=snapshot.
battle!==this.id;this.id=snapshot.battle;for(const table of[this.tokens,this.grounds,this.edges,this.formations])table.clear();
this.log=snapshot.log.entries;this.olderLog=snapshot.log.more;this.begun=!!snapshot.begun;this.apply(snapshot.patch,{whole:true,
another})}apply(patch,how={whole:false,another:false}){const gone=patch.gone?.flatMap(id=>this.tokens.get(id)??[]);this.#announce(
{patch,was:this.#merge(patch),gone,...how})}applyAll(patches){const start=new Map(this.tokens);for(const patch of patches)
this.#merge(patch);const was=new Map([...start].filter(([id,old])=>this.tokens.has(id)&&this.tokens.get(id)!==old));this.#announce(
{patch:Object.assign({},...patches,{cues:[]}),was,whole:false,another:false})}#announce(news){if(news.whole||news.patch.
tokens||news.patch.gone)this.#index();this.#progress=null;for(const listener of this.#listeners)listener(news);this.changed()}#merge(patch){
if(patch.setting)this.#applySetting(patch.setting);this.clock=patch.clock??this.clock;this.history=patch.history??this.history;
const was=new Map;for(const token of patch.tokens??[]){const old=this.tokens.get(token.id);if(old)was.set(old.id,old);this.
tokens.set(token.id,token)}for(const id of patch.gone??[])this.tokens.delete(id);for(const formation of patch.formations??
[])this.formations.set(formation.id,formation);for(const id of patch.disbanded??[])this.formations.delete(id);for(const ground of patch.
grounds??[])this.grounds.set(hexKey(ground.at),ground);for(const edge2 of patch.edges??[]){if(edge2.kind)this.edges.set(
edgeKey(edge2.between),edge2);else this.edges.delete(edgeKey(edge2.between))}if(patch.undone)this.log=this.log.filter(entry=>entry.
id!==patch.undone);if(patch.entry){this.begun||=patch.entry.kind!=="setup";this.olderLog||=this.log.length>=LOG_KEPT;this.
log=[patch.entry,...this.log.slice(0,LOG_KEPT-1)]}return was}#applySetting(setting){this.setting=setting;if(JSON.stringify(
setting.fog)!==this.fog?.text)this.fog=setting.fog?new Fog(setting.fog):null;if(!this.fog||this.fog.veil)return;for(const[
key,{at}]of this.grounds)if(this.isDark(at))this.grounds.delete(key);for(const[key,{between:between2}]of this.edges)if(between2.
every(hex=>this.isDark(hex)))this.edges.delete(key)}isDark(hex){return!!this.fog&&!this.fog.veil&&this.fog.covers(hex)}addOlderLog(page){
const oldest=this.log.at(-1)?.id??Number.POSITIVE_INFINITY;this.log=[...this.log,...page.entries.filter(entry=>entry.id<
oldest)];this.olderLog=page.more;this.changed()}#index(){this.#riders.clear();this.#bodies.clear();for(const token of this.
tokens.values()){if(token.rides)this.#riders.set(token.rides,token);if(token.rides||token.conditions.includes("left"))continue;
for(const hex of footprintHexes(token))this.#bodies.set(hexNumber(hex),[...this.bodiesAt(hex),token])}for(const pile of this.#bodies.
values())pile.sort((a,b)=>stacking(b,a))}bodiesAt(hex){return this.#bodies.get(hexNumber(hex))??[]}get present(){return[
...this.tokens.values()].filter(({conditions})=>!conditions.includes("left"))}get acting(){return this.clock.order.find(
slot=>slot.now)}get progress(){this.#progress??=new TurnProgress(this);return this.#progress}get turn(){const{acting:acting2,
clock}=this;return{round:clock.round,...acting2&&(clock.individual?{who:acting2.who[0]}:{side:acting2.side})}}actsNow(token){
const[slot,master]=[this.acting,this.riderOf(token)??token];return!!slot&&(this.clock.individual?slot.who.includes(master.
id):slot.side===master.side)}get sides(){return[...new Set([this.setting?.party??"party",...[...this.tokens.values()].map(
token=>token.side)])]}sideCalled(typed2){const tidy=typed2.trim().replace(/\s+/g," ");return this.sides.find(side=>side.
localeCompare(tidy,void 0,{sensitivity:"accent"})===0)??tidy}riderOf(mount2){return this.#riders.get(mount2.id)}bodyOf(token){
return this.tokens.get(token.rides??"")??token}creaturesAt(hex){return this.bodiesAt(hex).map(body=>this.riderOf(body)??
body)}};var stacking=(a,b)=>height(a)-height(b)||b.footprint-a.footprint||b.colour-a.colour||(a.id<b.id?-1:1);var STANDING=3;
function height({conditions}){if(conditions.includes("dead"))return 0;if(conditions.includes("prone"))return 1;return conditions.
includes("hanging")?2:STANDING}var ASIDE2=.3;var HANDS=[.9,.85,.74,.68];var PALM=new Path2D("M-0.03 0H0.01");var FINGERS=new Path2D("M0 -0.1Q0.02 -0.24\
 0.13 -0.29M0.06 -0.08Q0.2 -0.17 0.31 -0.13M0.08 0.02L0.35 0.03M0.05 0.1Q0.17 0.21 0.28 0.19");function nearest({at,size,
sprite},point){const spine=sprite.shape.spine.map(({x,y})=>({x:at.x+x*size,y:at.y+y*size}));return spine.reduce((a,b)=>distance(
b,point)<distance(a,point)?b:a)}function edge({body,size,sprite},angle,aside){const flattened=liesFlat(body)?1/Math.hypot(
Math.cos(angle)/LYING.x,Math.sin(angle)/LYING.y):1;return Math.sqrt(Math.max(0,(sprite.shape.radius*size*flattened)**2-aside**
2))}function drawArm(pen,length,colour,broad,hand){const wrist=.11*hand;const arm=new Path2D(`M0.02 ${-broad}Q0.1 ${-wrist}\
 ${length} ${-wrist}V${wrist}Q0.1 ${wrist} 0.02 ${broad}`);const coat=(paint3,wider)=>{pen.save();pen.transform(hand,0,0,
hand,length,0);stroke(pen,FINGERS,paint3,.1+wider);stroke(pen,PALM,paint3,.3+wider);pen.restore()};coat(INK,.15);coat(CREAM,
.075);stroke(pen,arm,CREAM,.08);fill(pen,arm,colour);fill(pen,new Path2D(`M0.03 ${-broad}Q-0.12 0 0.03 ${broad}`),colour);
coat(colour,0)}function drawHolds(stage,grips,places){const{pen,battle:battle2}=stage;const pairs=new Set(grips.map(({by,
on})=>`${by}
${on}`));return grips.flatMap(({by,on,out})=>{const[holder,held]=[by,on].map(id=>places.get(battle2.tokens.get(id)?.rides??
id));if(!holder||!held||out<=0)return[];const to=nearest(held,holder.at);const from=nearest(holder,to);const[angle,aside]=[
bearing(from,to),pairs.has(`${on}
${by}`)?ASIDE2:0];const palm=distance(from,to)-edge(held,angle,aside)-(aside?0:.03);const shoulder=Math.min(edge(holder,
angle,aside)-.06,palm-.25);stage.inField(toward(toward(from,angle,shoulder),angle+Math.PI/2,aside));pen.rotate(angle);pen.
globalAlpha=Math.min(1,3*out)*(holder.body.hidden?.6:1);const hand=HANDS[Math.min(HANDS.length,grips.filter(one=>one.on===
on).length)-1];const colour=sideColour((holder.rider??holder.body).colour);drawArm(pen,Math.max(.12,(palm-shoulder)*out),
colour,aside?.16:.23,hand);pen.globalAlpha=1;return[holder,held]})}var MAX_SPRITES=1500;var MAX_NOTABLES=3;var MAX_NAMES=60;var UNDERNEATH_ANGLES=[1.57,2.7,.45,3.9];var lookOf=token=>token&&
[numberOf(token),iconOf(token)??initials(token.name),token.colour,token.icon,loadedPortrait(token)&&token.portrait,token.
facing,token.footprint,token.size,token.conditions,token.hidden,wornBy(token)].join("|");var notable=({name})=>!/ \d+$/.
test(name);function rankAndFile(tokens){const members=tokens.filter(token=>token.formation&&!swarmed(token));const counts=new Map;
for(const{formation}of members.filter(notable))counts.set(formation,(counts.get(formation)??0)+1);const unnamed=members.
filter(one=>!notable(one)||(counts.get(one.formation)??0)>MAX_NOTABLES);return new Set(unnamed.map(({id})=>id))}var Tokens=class{#sprites=new Map;#lastUsed=new WeakMap;#order=[];#held=[];#disarmed=[];#lone;#rankAndFile=new Set;#dimmed=new Set;#done=this.#dimmed;#scale=1;#pendingImages;constructor(pendingImages){
this.#pendingImages=pendingImages}clear(scale=this.#scale){this.#sprites.clear();this.#lastUsed=new WeakMap;this.#scale=
scale}update(battle2){const tokens=[...battle2.tokens.values()];this.#order=tokens.filter(token=>!token.rides&&!token.conditions.
includes("left")).sort(stacking);this.#held=tokens.filter(token=>token.holds);this.#rankAndFile=rankAndFile(tokens);this.#disarmed=
tokens.filter(token=>token.dropped);const band=battle2.clock.individual?this.#order.filter(body=>battle2.actsNow(body)):
[];const able=band.length>1?band.filter(body=>!body.conditions.includes("down")):band;this.#lone=able.length===1?able[0].
id:void 0;const{done}=battle2.progress;[this.#done,this.#dimmed]=[done,new Set([...this.#dimmed].filter(id=>done.has(id)))];
this.#lastUsed=new WeakMap}#sheet(half){const pen=newCanvas(2*half.x,2*half.y);pen.setTransform(this.#scale,0,0,this.#scale,
half.x,half.y);return pen}#sprite({layout,battle:battle2},body,rider){let sprite=this.#lastUsed.get(body);if(sprite)return sprite;
for(const one of[body,rider])this.#pendingImages.expect(fetchPortrait(one),()=>this.#lastUsed.delete(body));const loose=body.
id!==this.#lone&&!(rider??body).formation;const lit=loose&&battle2.actsNow(body)&&!body.conditions.includes("down")&&!battle2.
clock.ending;const light=body.id!==this.#lone&&this.#dimmed.has((rider??body).id)?"dimmed":lit?"lit":"plain";const key=`${lookOf(
body)} ${lookOf(rider)} ${light}`;sprite=this.#sprites.get(key);if(!sprite){if(this.#sprites.size>MAX_SPRITES)this.clear();
const[shape,scale]=[shapeOf(layout,body),this.#scale];const tall=Math.max(...shape.spine.map(({y})=>Math.abs(y)))+shape.
radius;const margin=wearsMuch(body)||wearsMuch(rider)?.56:.3;const half={x:Math.ceil((shape.reach.x+margin)*scale),y:Math.
ceil((tall+margin+.04)*scale)};const pen=this.#sheet(half);drawFigure(pen,layout,body,rider,light);sprite={image:pen.canvas,
half,shape,edge:edgeOf(layout,body,rider)};this.#sprites.set(key,sprite)}this.#lastUsed.set(body,sprite);return sprite}#copy(stage,{
body,at,size,sprite:{half}},image,spin=0){const{pen,transform,battle:battle2}=stage;const[x,y]=[Math.round(at.x*transform.
scale+transform.x),Math.round(at.y*transform.scale+transform.y)];const zoom=size*transform.scale/this.#scale;const covers=body.
footprint>2&&footprintHexes(body).some(hex=>battle2.bodiesAt(hex).length>1);pen.globalAlpha=body.hidden&&!body.fogged||covers?
.6:1;if(spin){pen.translate(x,y);pen.rotate(spin);pen.translate(-x,-y)}pen.drawImage(image,x-half.x*zoom,y-half.y*zoom,image.
width*zoom,image.height*zoom);pen.globalAlpha=1;if(spin)stage.inPixels()}draw(stage,animation,{selected,hovered,chosen}){
const{layout,battle:battle2,view}=stage;if(this.#dimmed!==this.#done&&!animation.moving(stage.now))[this.#dimmed,this.#lastUsed]=
[this.#done,new WeakMap];const places=new Map;const namings=[];const dropped=this.#disarmed.flatMap(token=>animation.pose(
token,battle2,stage.now).body.dropped??[]);drawDropped(stage,dropped);stage.inPixels();for(const token of[...this.#order,
...animation.mounting(stage.now)]){const pose=animation.pose(token,battle2,stage.now);const{body,rider,at:head}=pose;if(head.
x<view.left-6||head.x>view.right+6||head.y<view.top-6||head.y>view.bottom+6)continue;const sprite=this.#sprite(stage,body,
rider);const rest2=pose.moving?{at:head,size:1}:resting(stage,body,head);const at={x:rest2.at.x+sprite.shape.offset.x,y:rest2.
at.y+sprite.shape.offset.y};const placed={body,rider,at,size:rest2.size*pose.size,sprite};const is=id=>id===body.id||id===
rider?.id;places.set(body.id,placed);const lone=token.id===this.#lone;if(lone)drawRings(stage,placed,ACTING);if(is(selected))
drawRings(stage,placed,SELECTED);else if(chosen.some(is))drawRings(stage,placed,CHOSEN);this.#copy(stage,placed,sprite.image,
pose.spin);if(is(hovered)||!this.#rankAndFile.has((rider??body).id)&&isNamed(stage,placed,token))namings.push({placed,hovered:is(
hovered),crowded:!!rest2.crowded,pointed:lone})}for(const naming of legible(namings))addName(stage,naming);const spearmen=[
...places.values()].filter(({body})=>body.conditions.includes("set"));for(const one of spearmen)drawSetSpear(stage,one.at,
layout.angle(one.body.facing),one.body.hidden);const grappling=drawHolds(stage,animation.grips(this.#held,stage.now),places);
stage.inPixels();for(const placed of new Set([...spearmen,...grappling])){const{body,rider,sprite}=placed;if(!sprite.worn){
const pen=this.#sheet(sprite.half);drawBadgesOf(pen,layout,body,rider,false);sprite.worn=pen.canvas}this.#copy(stage,placed,
sprite.worn)}const acting2=places.get(this.#lone??"");if(acting2)drawPointer(stage,acting2)}};var SELECTED=[[.05,.34,"rg\
b(255 255 255 / 0.3)"],[.04,.12,"#fff"]];var CHOSEN=[[.1,.22,INK],[.1,.13,"#5fe0ff"]];var ACTING=[[.2,.62,"rgb(255 214 9\
0 / 0.18)"],[.15,.42,"rgb(255 214 90 / 0.35)"],[.1,.18,GOLD]];var outerRadius=({body,sprite})=>sprite.shape.radius+(body.
gauge?.2:0);function depth(placed){const{body,size,sprite}=placed;return(sprite.shape.reach.y-sprite.shape.radius+outerRadius(
placed))*size*(liesFlat(body)?LYING.y:1)}function drawRings(stage,placed,rings){const{body,at,size,sprite}=placed;stage.
inField(at,size);if(liesFlat(body))stage.pen.scale(LYING.x,LYING.y);for(const[out,width,colour]of rings){const radius=outerRadius(
placed)+out;stroke(stage.pen,body.gauge?outline(sprite.shape.spine,radius):sprite.edge(radius),colour,width)}stage.inPixels()}
var POINTER=line([{x:0,y:0},{x:-.3,y:-.42},{x:0,y:-.33},{x:.3,y:-.42},{x:0,y:0}]);function drawPointer(stage,placed){stage.
inField({x:placed.at.x,y:placed.at.y-depth(placed)-.12});stroke(stage.pen,POINTER,INK,.11);fill(stage.pen,POINTER,GOLD)}
function isNamed({camera,battle:battle2},{body,rider},token){const master=rider??body;if(camera.scale<=13)return false;if(swarmed(
master))return true;return(master.colour===0||notable(master))&&height(body)>0&&battle2.bodiesAt(body.at)[0]===token}function legible(namings){
if(namings.length<=MAX_NAMES)return namings;const master=({placed})=>placed.rider??placed.body;const needed=one=>one.hovered||
one.pointed||swarmed(master(one));const fewer=namings.filter(one=>needed(one)||notable(master(one)));return fewer.length<=
MAX_NAMES?fewer:fewer.filter(needed)}function addName({labels,battle:battle2},{placed,hovered,crowded,pointed}){const master=placed.
rider??placed.body;const{name,conditions,holds=[],notes=[]}=master;if(swarmed(master)){const[state,pill]=conditions.includes(
"pinned")?["pinned",DANGER]:["held",AMBER];const clear=depth(placed)+SWARM.wider;labels.name(name,placed.at,clear,clear,
`${state} by ${holds.length}`,pill)}else{const noted=hovered?notes.map(({text})=>text).join(", "):"";const hemmed=[1,2,4,
5].every(side=>battle2.bodiesAt(step(placed.body.at,side)).length);const[gap2,hem]=[hemmed?-.38:.06,hemOf(placed.body,placed.
rider)];const below=Math.max(gap2+(crowded?.42:0),hem??gap2);labels.name(name,placed.at,depth(placed)+(pointed?.58:gap2),
depth(placed)+below,noted)}}function resting(stage,body,centre){if(body.brink){const brink=stage.layout.centre(body.brink);
const[at,lip]=[between(centre,brink,-.04),between(centre,brink,.53)];const across=bearing(centre,brink)+Math.PI/2;stage.
inField();for(const side of[-1,1])stroke(stage.pen,line([toward(at,across,side*.36),toward(lip,across,side*.22)]),CREAM,
.11);stage.inPixels();return{at,size:.78}}const pile=stage.battle.bodiesAt(body.at);const place=pile.findIndex(other=>other.
id===body.id);if(pile.length<2||place<0)return{at:centre,size:1};if(place===0)return{at:{x:centre.x,y:centre.y-.2},size:body.
footprint===1?.86:.95,crowded:true};return body.footprint>1?{at:centre,size:1}:{at:toward(centre,UNDERNEATH_ANGLES[(place-
1)%UNDERNEATH_ANGLES.length],pile[0].footprint===1?.58:.7),size:.92}}var SETTLE_MS=140;var GLIDE_MS=550;var Board=class{canvas=document.createElement("canvas");pen=this.canvas.getContext("2\
d",{alpha:false});camera=new Camera;layout=new Layout({orientation:"pointy",columns:1,rows:1});labels=new Labels;animation=new Animation(
this.layout);tool=null;#overlay={};#stakes=null;#hovered=null;#pointed=null;#strains=[];#threats=[null,null];#pendingImages=new PendingImages(
()=>this.redraw());#tokens=new Tokens(this.#pendingImages);#formations=new Formations;banners=new Banners;#ground=new Ground(
this,this.#pendingImages);mapLabels=this.#ground.mapLabels;#doors=new Doors;#density=1;#frame=0;#settling=0;#steered=false;#glide=null;largestHex=1/
18;maxPixelRatio=Number.POSITIVE_INFINITY;covered={top:0,bottom:0};home=()=>this.showBattle();resized=()=>{};now=()=>performance.
now();underlay=()=>{};drawHooks=new Set;ping=()=>{};onPoint=()=>{};constructor(battle2){this.battle=battle2;this.canvas.
setAttribute("role","img");this.canvas.setAttribute("aria-label","The battle map");battle2.onNews(news=>this.#onNews(news));
listenForGestures(this);const observer=new ResizeObserver(([entry])=>this.#resize(entry));try{observer.observe(this.canvas,
{box:"device-pixel-content-box"})}catch{observer.observe(this.canvas)}document.fonts.load(`700 16px ${FONT}`).then(()=>{
this.#forgetGlyphs();this.redraw()})}#forgetGlyphs(){this.labels.clear();this.banners.clear();this.#tokens.clear()}#resize({
contentRect:{width,height:height2},devicePixelContentBoxSize}){if(!width||!height2)return;const ratio=Math.min(devicePixelRatio,
this.maxPixelRatio);const exact=devicePixelContentBoxSize?.[0];const trusted=ratio===devicePixelRatio&&exact&&Math.abs(exact.
inlineSize-width*ratio)<2;if(trusted)this.setSize(width,height2,exact.inlineSize,exact.blockSize);else this.setSize(width,
height2,Math.round(width*ratio),Math.round(height2*ratio))}setSize(width,height2,across,down){Object.assign(this.canvas,
{width:across,height:down});this.#density=this.canvas.width/width;Object.assign(this.camera,{width,height:height2});this.
reframe();this.resized();this.#draw(this.now())}#onNews(news){const{setting}=this.battle;if(!setting)return;const resized=!!news.
patch.setting&&!this.layout.isSameField(new Layout(setting));if(news.whole||resized){this.layout=new Layout(setting);this.
animation=new Animation(this.layout);this.#tokens.clear()}else if(news.patch.cues||news.was.size)this.animation.play(news,
this.battle,this.now());const anew=this.#ground.update(news,resized);this.#doors.update(this.battle,this.layout,anew||resized||
!!news.patch.edges);for(const cache of[mapTiles,portraits])cache.askAgain();this.#tokens.update(this.battle);this.#formations.
update(this.battle);this.banners.update(news.whole);if(this.#pointed?.touch)this.point(null);if(news.another)this.goHome();else if(resized)
this.reframe();this.redraw()}async drawWhenLoaded(){while(this.#pendingImages.any){await this.#pendingImages.all();this.#draw(
this.now())}}get clearArea(){const[{view},{top,bottom}]=[this.camera,this.covered];const tall=view.bottom-view.top;return{
...view,top:view.top+tall*top,bottom:view.bottom-tall*bottom}}reframe(){if(!this.#steered)this.goHome()}goHome(){this.#steered=
false;if(!this.battle.setting||!this.camera.width)return;this.home();this.#glide=null;this.#repaintAtScale()}get bounds(){
return knownBounds(this.layout,this.#ground.darkness)}showBattle(){if(!(this.#ground.darkness&&showRevealed(this)))showCreatures(
this)}steer(move){move();this.camera.keepNear(this.bounds);[this.#steered,this.#glide]=[true,null];const stretch=this.camera.
scale*this.#density/this.#ground.tiles.scale;clearTimeout(this.#settling);if(stretch<.55||stretch>2.5)this.#repaintAtScale();else if(stretch!==
1)this.#settling=setTimeout(()=>this.#repaintAtScale(),SETTLE_MS);this.redraw()}glide(move){const[start,{x,y,scale}]=[this.
now(),this.camera];const[from,under]=[this.#seen(start).copy(),this.#glide];move();const moved=x!==this.camera.x||y!==this.
camera.y||scale!==this.camera.scale;this.#glide=moved&&!reducedMotion.matches?{from,start}:under;this.#repaintAtScale()}get gliding(){
return!!this.#glide}#seen(now){if(this.#glide&&now>=this.#glide.start+GLIDE_MS)this.#glide=null;const glide=this.#glide;
return glide?this.camera.interpolatedFrom(glide.from,EASES.both((now-glide.start)/GLIDE_MS)):this.camera}reveal(hexes,margin=1.3,leastScale=0){
if(!hexes.length||!this.camera.width)return;const box=boxAround(this.layout.centres(hexes),margin);if(within(grown(box,.7-
margin),this.camera.view))return;this.camera.include(box,leastScale);this.#repaintAtScale()}#repaintAtScale(){const scale=this.
camera.scale*this.#density;if(scale!==this.#ground.tiles.scale){this.#ground.tiles.clear(scale);this.#tokens.clear(scale)}
this.redraw()}hover(spot){this.point(spot);this.canvas.style.cursor=(this.#hovered||spot&&this.bannerAt(spot))&&this.tool?
"pointer":"";this.tool?.hover?.(spot)}point(spot){this.#hovered=(spot&&this.battle.bodiesAt(spot.hex)[0]?.id)??null;this.#pointed=
spot;this.onPoint(spot?.hex);this.redraw()}bannerAt({point,hex,touch,keyed}){if(keyed)return null;return this.banners.at(
point,touch&&!this.battle.bodiesAt(hex).length)}fileAt(spot){return fileAt(this.layout,this.overlay.drill?.files??[],spot)}showPressure(strains){
if(!strains.length&&!this.#strains.length)return;this.#strains=strains;this.redraw()}showThreats(threats,pointed){if(!threats&&
!this.#threats[0])return;this.#threats=[threats,pointed];this.redraw()}showStakes(stakes){if(!stakes&&!this.#stakes)return;
const{actor,marks,drill}=stakes??{};this.#stakes=stakes&&(drill?{formation:drill.formation,drill,marks}:{selected:actor,
marks});this.redraw()}get overlay(){const{marks,muster}=this.#overlay;return marks||muster?this.#overlay:this.#stakes??this.#overlay}show(overlay){
if(this.#pointed?.touch&&overlay.file!==this.#overlay.file&&overlay.drill)this.#pointed=null;this.#overlay=overlay;this.
redraw()}redraw(){this.#frame||=requestAnimationFrame(()=>{this.#frame=0;this.#draw(this.now())})}#draw(now){const[{pen,
canvas},camera]=[this,this.#seen(now)];pen.resetTransform();pen.fillStyle=BACKDROP;if(!this.battle.setting||!camera.width)
return pen.fillRect(0,0,canvas.width,canvas.height);const stage=new Stage({...this,camera},this.#density,now);this.#ground.
draw(stage);this.labels.draw(stage);const playing=this.animation.playing(now);this.#drawPlay(stage);this.#pendingImages.
expect(iconsLoading(),()=>this.#forgetGlyphs());if(playing||this.#glide)this.redraw()}#drawPlay(stage){const{now}=stage;
const{animation,layout}=this;const{selected=null,chosen=[],prospects,marks,formation=null,drill,file,muster}=this.overlay;
const[standings,ghosts]=[this.#formations.standing(stage,animation),marks?.ghosts??[]];const lit=(this.#pointed&&this.fileAt(
this.#pointed))??(drill?.files[file??-1]?file??null:null);const strains=animation.moving(now)?[]:this.#strains;const strain=lit===
null&&this.#pointed&&strainAt(layout,strains,this.#pointed);const[threats,threatened]=this.#threats;this.underlay(stage);
if(threats)drawThreatZones(stage,threats);drawFormations(stage,standings,formation);animation.drawEffects(stage,true);if(prospects)
drawProspects(stage,marks?.cone?{...prospects,cone:null}:prospects,!!(marks?.lane||marks?.pyramid||marks?.door||marks?.path&&
prospects.lanes.length));if(marks)drawMarksBelow(stage,marks,!!drill);if(drill)drawOrderBelow(stage,drill,ghosts,lit);const hovered=marks?.
pyramid||lit!==null||strain?null:this.#hovered;this.#tokens.draw(stage,animation,{selected,chosen,hovered});if(this.battle.
fog?.veil)drawVeil(stage,this.battle.fog);this.#doors.draw(stage,animation.doorBlows(now));if(strains.length){const dimmed=lit!==
null||marks?.pyramid?[]:standings;drawPressure(stage,strains,dimmed,badgeDiscs(stage,drill?.files??[]))}const how={selected:formation,
progress:animation.progress(now),camera:this.camera,clearArea:this.clearArea,lanes:[...marks?.lane?.hexes??[],...drill?.
lanes.flat()??[]]};this.banners.draw(stage,standings,this.#formations.resting(stage),how);if(threats&&!animation.moving(
now)&&!marks?.pyramid&&!drill?.files.length)drawThreatMarks(stage,threats,threatened);if(marks)drawMarksAbove(stage,marks);
if(drill)drawOrderAbove(stage,drill,ghosts,lit);if(muster)drawMuster(stage,muster);this.tool?.draw?.(stage);animation.draw(
stage);for(const draw of this.drawHooks)draw(stage);this.labels.draw(stage);if(strain)drawPressureTip(stage,strain)}};import{useMemo}from"preact/hooks";var hasDice=entry=>entry.details.some(row=>row.faces);function Sentence({entry}){return html`<span class="sentence">${entry.
sentence.map(part=>typeof part==="string"?part:html`<b>${part.name}</b>`)}</span>
    ${entry.summary&&html`<span class="outcome">${entry.summary}</span>`}`}function takenBack(entries){const ids=new Set;
let left=0;for(const{id,takes_back=0}of entries){if(left>0)ids.add(id);left=left>0?left-1:takes_back}return ids}var TakenBack=()=>html`<span class="unseen">Taken back: </span>`;
function LogEntry({entry,struck}){return useMemo(()=>{const sentence=html`${struck&&html`<${TakenBack} />`}<${Sentence} entry=${entry} />`;
return html`<li class=${struck?`${entry.kind} taken-back`:entry.kind}>
      ${entry.details.length?html`<details><summary>${sentence}</summary><${Rows} rows=${entry.details} rule=${entry.rule} /></details>`:
html`<div>${sentence}</div>`}
      ${entry.kind==="play"&&html`<${RuleButton} rule=${entry.rule} />`}
    </li>`},[entry,struck])}function inLines(log,struck){const lines2=[];for(const entry of log){const last=lines2.at(-1);
if(entry.mover&&last?.[0].mover&&struck.has(last[0].id)===struck.has(entry.id))last.push(entry);else lines2.push([entry])}
return lines2}function Moves({entries,struck}){const movers=[...new Set(entries.map(({mover=""})=>mover).reverse())];const moves=movers.
length>1?" move":` makes ${entries.length} moves`;return html`<li class=${struck?"moves taken-back":"moves"}><details>
    <summary>${struck&&html`<${TakenBack} />`}<span class="sentence"><b>${namesInBrief(movers)}</b>${moves}</span></summary>
    <ol>${entries.map(entry=>html`<${LogEntry} key=${entry.id} entry=${entry} struck=${struck} />`)}</ol>
  </details></li>`}function Log({client:client2}){const{id,log,olderLog}=client2.battle;const struck=takenBack(log);const line3=entries=>{
const entry=entries[entries.length-1];return html`<${entries.length>1?Moves:LogEntry} key="${id} ${entry.id}" entry=${entry} entries=${entries} struck=${struck.
has(entry.id)} />`};return html`<div class="log" role="log" aria-live="off" aria-label="Log">
    <ol>${inLines(log,struck).map(line3)}</ol>
    ${olderLog?html`<button type="button" onClick=${()=>client2.loadOlderLog()}>Show earlier</button>`:!log.length&&html`<p class="quiet">Nothing has happened yet.</p>`}
  </div>`}import{useEffect as useEffect4,useLayoutEffect as useLayoutEffect4,useRef as useRef4,useState as useState6}from"preact/hooks";var STATUS_TEXT={online:"",connecting:"",offline:"Offline: the connection to the game is lost. Reconnecting…","shut ou\
t":"The game master has closed the door to newcomers. You will be let in as soon as it opens.",full:"Too many pages are \
open on this link. You will be let in as soon as one of them closes.",refused:"This link no longer opens the game. Ask t\
he game master for the new one."};var LONG_OUTAGE_MS=15e3;var IF_MOVED={player:"If the game master’s computer has change\
d network, scan the new code.",table:"If the game master’s computer has changed network, open the address that its TV bu\
tton gives."};function Round({clock}){return html`<span class="round">${`Round ${clock.round}`}</span>`}var membersOf2=(battle2,slot)=>slot.
who.flatMap(id=>battle2.tokens.get(id)??[]);var formationOf=(battle2,slot)=>battle2.formations.get(slot.formation??"");function nameOf(battle2,slot){
const[members,formation]=[membersOf2(battle2,slot),formationOf(battle2,slot)];if(formation)return formation.name;if(!members.
length)return capital(slot.side);if(byKind(members).length===1)return nameOfBand(members);return`${members[0].name} & ${members.
length>2?`${members.length-1} more`:members[1].name}`}function markOf(battle2,slot){const named2=membersOf2(battle2,slot);
const all=named2.length?named2:[...battle2.tokens.values()].filter(one=>one.side===slot.side&&takesTurns(battle2,one));const dying=all.
filter(one=>one.conditions.includes("dying"));if(dying.length&&(named2.length||dying.length===all.length))return{condition:"\
dying",icon:"heart-minus"};if(!all.length||!all.every(one=>one.unable))return void 0;const looks=boot.conditions;const shared2=all[0].
conditions.filter(name=>looks[name].disables&&all.every(one=>one.conditions.includes(name)));const[condition]=shared2.sort(
(a,b)=>looks[a].rank-looks[b].rank);return{condition:condition??"unable to act",icon:looks[condition]?.badge?.[0]??"x"}}
var whoActs=battle2=>battle2.acting?nameOf(battle2,battle2.acting):"";function Left({battle:battle2,onNext}){const{units,left}=battle2.progress;if(!units.length||battle2.clock.individual&&units.
length<2)return null;const text=left.length?`${left.length} left`:"all done";if(!onNext||!left.length)return html`<div class="still">${text}</div>`;
return html`<button type="button" class="still" data-repeats title="Go to the next who has not acted (J)" aria-keyshortcuts="j" onClick=${onNext}>${text}<${Icon} name="arrow-right" /></button>`}
function Place({battle:battle2,slot,past,onPick,onLead,onNext}){const picks=useRef4(0);const members=membersOf2(battle2,
slot);const hidden=members.length>0&&members.every(one=>one.hidden);const name=nameOf(battle2,slot);const formation=formationOf(
battle2,slot);const mark=markOf(battle2,slot);const face=html`${formation?html`<${Banner} formation=${formation} />`:members.
length?html`<${Portrait} token=${members[0]} />`:html`<i />`}
    <span class="name">${name}</span>
    ${hidden&&html`<${Icon} name="eye-off" />`}
    ${mark&&html`<span class=${mark.condition==="dying"?"mark dying":"mark"} role="img" aria-label=${mark.condition} title=${capital(
mark.condition)}><${Icon} name=${mark.icon} /></span>`}
    ${slot.score!==null&&html`<span class="score">${slot.score}</span>`}`;const pick2=()=>formation?onLead?.(formation.id):
onPick?.(members[picks.current++%members.length]);const ofSide=onLead&&!members.length?[...battle2.formations.values()].
filter(one=>one.side===slot.side):[];return html`<li aria-current=${slot.now} data-past=${past||void 0} class=${hidden?"\
lurking":void 0} title=${hidden?`${name} (hidden)`:name} style=${sideStyle(slot.colour)}>
    ${onPick&&members.length?html`<button type="button" onClick=${pick2}>${face}</button>`:html`<div>${face}</div>`}
    ${ofSide.map(one=>html`<button type="button" class="standard" title=${one.name} aria-label=${one.name} onClick=${()=>onLead?.(
one.id)}><${Banner} formation=${one} /></button>`)}
    ${slot.now&&html`<${Left} battle=${battle2} onNext=${onNext} />`}
  </li>`}function TurnOrder({battle:battle2,...picking}){const list=useRef4(null);const[overflows,setOverflows]=useState6(
false);const markEnds=()=>{const strip=list.current;strip?.toggleAttribute("data-earlier",strip.scrollLeft>1);strip?.toggleAttribute(
"data-later",strip.scrollLeft+strip.clientWidth<strip.scrollWidth-1)};useLayoutEffect4(()=>{const strip=list.current;if(!strip)
return;const follow2=()=>{setOverflows(strip.scrollWidth>strip.clientWidth);const now2=strip.querySelector('[aria-curren\
t="true"]');if(now2 instanceof HTMLElement)strip.scrollLeft=now2.offsetLeft-(strip.clientWidth-now2.offsetWidth)/4;markEnds()};
const observer=new ResizeObserver(follow2);observer.observe(strip);follow2();return()=>observer.disconnect()},[battle2.clock]);
const now=battle2.clock.order.findIndex(slot=>slot.now);const roll=event=>list.current?.scrollBy(event.deltaY,0);return html`<ol class="sides" aria-label="Order of play" tabindex=${overflows&&
!picking.onPick?0:void 0} ref=${list} onWheel=${roll} onScroll=${markEnds}>
    ${battle2.clock.order.map((slot,place)=>html`<${Place} key=${slot.who[0]??slot.side} battle=${battle2} slot=${slot} past=${place<
now} ...${picking} />`)}
  </ol>`}function useLasting(so,ms){const[lasted,setLasted]=useState6(false);useEffect4(()=>{setLasted(false);const timer=setTimeout(
()=>setLasted(so),ms);return()=>clearTimeout(timer)},[so]);return so&&lasted}function Notices({client:client2}){const trouble=STATUS_TEXT[client2.
status];const long=useLasting(client2.status==="offline",LONG_OUTAGE_MS);return html`<div class="notices" role="alert">
    ${trouble&&html`<p class="trouble"><${Icon} name="wifi-off" />${trouble}</p>`}
    ${long&&boot.role!=="gm"&&html`<p><${Icon} name="qr-code" />${IF_MOVED[boot.role]}</p>`}
    ${client2.toast&&html`<p class="toast"><${Icon} name="triangle-alert" />${client2.toast}</p>`}
  </div>`}function boardBeside(own){const board2=new Board(new Battle);const{view}=own.camera;board2.canvas.setAttribute("aria-lab\
el","The battle map, as the players see it");board2.home=()=>board2.camera.centreOn(view,board2.camera.scaleFor(view));return board2}
function AsPlayers({host:host2,onClose}){const{client:client2}=host2;const board2=useMemo2(()=>boardBeside(host2.board),
[]);const{battle:battle2}=board2;const[fault,setFault]=useState7(null);useWatching(battle2);useEffect5(()=>{const look=async()=>{
const answer=await client2.request({do:"as_players"});setFault(answer.ok?null:answer.error);if(answer.ok)battle2.replace(
answer.result)};look();return client2.battle.watch(look)},[client2.house,client2.status]);return html`<${Dialog} title=${client2.
house.curtain?"What the players will see when the curtain rises":"What the players see"} onClose=${onClose}>
    <${Fault} fault=${fault} />
    <div class="as-players">
      <div class="turns"><${Round} clock=${battle2.clock} /><${TurnOrder} battle=${battle2} /></div>
      <${BoardView} board=${board2} />
      <section aria-label="Their log" tabindex="0">
        <h3>Their log</h3>
        <ol>${battle2.log.map(entry=>html`<li key=${entry.id}><${Sentence} entry=${entry} /></li>`)}</ol>
        ${!battle2.log.length&&html`<p class="quiet">Nothing yet.</p>`}
      </section>
    </div>
  <//>`}var showsJoinCode=({house:{door_open,tv},battle:battle2})=>door_open&&!!tv&&(tv.moved||(tv.join_code??!battle2.begun));function JoinCode({
url}){const{hostname,pathname}=new URL(url);const query=new URLSearchParams({address:hostname,key:pathname});return html`<img class="qr" src="${location.
pathname}/join.svg?${query}" alt="QR code of the players’ link at ${hostname}" />`}import{useEffect as useEffect6,useState as useState8}from"preact/hooks";var LOOK_AGAIN_MS=3e3;function useInvitation(client2){const[invitation,setInvitation]=useState8(null);useEffect6(()=>{const look=async()=>{
const answer=await client2.request({do:"invitation"});if(answer.ok)setInvitation(answer.result)};const timer=setInterval(
look,LOOK_AGAIN_MS);look();return()=>clearInterval(timer)},[client2.house]);return invitation}function Address({to}){return html`<a class="address" href=${to} target="_blank" rel="noopener">${to}</a>`}
var WHOSE={player:["the players’ link","Every phone must scan the new code. Their seats are kept."],table:["the TV’s l\
ink","The TV must be paired again."],gm:["your own link","This page stays open, at the new address. Any other page of yo\
urs is shut out."]};function Renew({client:client2,role}){const[stage,setStage]=useState8("");const[whose,consequence]=WHOSE[role];
const renew=async()=>{const answer=await client2.request({do:"renew",link:role});if(!answer.ok)return client2.say(answer.
error);if(role==="gm"){const{pathname}=new URL(answer.result.gm);boot.key=pathname.split("/").at(-1)??"";history.replaceState(
null,"",pathname+location.search)}setStage("done")};const ask=()=>setStage(stage==="asking"?"":"asking");return html`<div class="renew">
    <button type="button" aria-expanded=${stage==="asking"} onClick=${ask}><${Icon} name="refresh-cw" />Renew ${whose}</button>
    <p role="status">${stage==="done"&&"The old link has ended. "}${stage&&consequence}</p>
    ${stage==="asking"&&html`<button type="button" class="primary" onClick=${renew}>End the old link</button>`}
  </div>`}import{useEffect as useEffect7,useLayoutEffect as useLayoutEffect5,useRef as useRef5,useState as useState9}from"preact/hooks";var COMMON=["d4","d6","d8","d10","d12","d20","d100","2d6"];var MAX_RECENT=6;var recent=()=>localStore.get("dice")?.split(
"\n")??[];function remember(expression){if(COMMON.includes(expression))return;localStore.set("dice",[...new Set([expression,
...recent()])].slice(0,MAX_RECENT).join("\n"))}function Result({expression,entry:{sentence,details}}){const total=sentence.
findLast(part=>typeof part!=="string");const faces=details.flatMap(row=>row.faces??[]);return html`<b>${total?.name}</b><div><span class="quiet">${expression}</span><p>${faces.
map(face=>html`<span class="die">${face}</span>`)}</p></div>`}function DiceRoller({client:client2,onClose,children}){useWatching(
client2);const[text,setText]=useState9("");const[secret,setSecret]=useState9(false);const[fault,setFault]=useState9(null);
const[result,setResult]=useState9(null);const input=useRef5(null);useEffect7(()=>{if(matchMedia("(pointer: fine)").matches)
input.current?.focus()},[]);const asked=client2.prompt?.rolls.length||client2.prompt?.offers.length?client2.prompt.id:null;
const[known]=useState9(asked);useLayoutEffect5(()=>{if(asked&&asked!==known)onClose()},[asked]);const roll=async expression=>{
const newest=client2.battle.log[0]?.id??0;const answer=await client2.attempt({do:"roll",expression,secret});setFault(answer.
ok?null:answer.error);if(!answer.ok)return;remember(expression);const names=part=>typeof part==="string"&&part.includes(
expression);const entry=client2.battle.log.findLast(({id,sentence})=>id>newest&&sentence.some(names));setResult(entry?{expression,
entry}:null)};const quick=expression=>html`<button type="button" key=${expression} onClick=${()=>roll(expression)}><span>${expression}</span></button>`;
return html`<div class="roller"><${Dialog} title="Dice" onClose=${onClose}>
    <div class="result" role="status" aria-label="Result">
      ${result?html`<${Result} key=${result.entry.id} ...${result} />`:html`<span class="quiet">Pick a die, or type any dice.</span>`}
    </div>
    <div class="common">${COMMON.map(quick)}</div>
    <form class="entry" onSubmit=${()=>void roll(text.trim())}>
      <input ref=${input} aria-label="Dice to roll" placeholder="2d6+3, 4d6kh3, (1d4+1)*10" required maxlength="100" autocapitalize="off" autocomplete="off" spellcheck=${false} value=${text} onInput=${event=>setText(
inputOf(event).value)} />
      <button type="submit" class="primary">Roll</button>
    </form>
    <${Fault} fault=${fault} />
    <div class="ticks">${boot.role==="gm"&&html`<${Tick} label="In secret" checked=${secret} onChange=${setSecret} />`}${children}</div>
    ${recent().length>0&&html`<div class="buttons recent" role="group" aria-label="Recent">${recent().map(quick)}</div>`}
  <//></div>`}function RealDiceTick({client:client2}){useWatching(client2);const choose2=async on2=>{if(await client2.arrangeSeat(
{do:"real_dice",on:on2}))boot.real_dice=on2;client2.changed()};const on=boot.role==="gm"?boot.real_dice:!!client2.seat?.
real_dice;return html`<${Tick} label="I roll my own dice" checked=${on} onChange=${choose2} />`}function holdings({client:client2,unseen}){const{battle:battle2,seats}=client2;const holding=({id,name,side,hidden},kind)=>{
const hiddenFrom=unseen.find(one=>one.id===id&&one.kind===kind)?.seat;const holder=seats.find(seat=>seat.id===hiddenFrom||
seat[`${kind}s`].includes(id));const handTo=seat=>client2.arrangeSeat(kind==="creature"?{do:"assign",creature:id,seat}:{
do:"give",formation:id,seat});return side===battle2.setting?.party&&(holder||!hidden)?{name,hidden,holder,handTo}:[]};const tokens=[
...battle2.tokens.values()].filter(one=>!battle2.riderOf(one));tokens.sort((a,b)=>Number(!!a.formation)-Number(!!b.formation));
return[...[...battle2.formations.values()].flatMap(one=>holding(one,"formation")),...tokens.flatMap(one=>holding(one,"cr\
eature"))]}function SeatRequests({host:host2,upward}){const{house,seats}=host2.client;const requests=[...house.rejoining??
[]];if(upward)requests.reverse();return requests.map(({number,seat:id})=>{const seat=seats.find(one=>one.id===id);return html`<p key=${number} class="seat-request" role="group" aria-label="Phone ${number}">
      <${Icon} name="users" />
      <span><b>Phone ${number}</b> asks for <b>${seat?.name}</b>’s seat${seat?.online&&", which is still connected"}.</span>
      <button type="button" onClick=${()=>host2.answerRejoin(number,true)}>Give it</button>
      <button type="button" onClick=${()=>host2.answerRejoin(number,false)}>Refuse</button>
    </p>`})}function Seat({client:client2,seat,party}){const{id,name,online,real_dice}=seat;const others=party.filter(({
holder,hidden})=>holder!==seat&&!hidden);const give=event=>{const list=inputOf(event);others[Number(list.value)]?.handTo(
id);list.value=""};const remove=async()=>{const text="Their phone is signed out, and what they play is freed. This canno\
t be undone, but they can join again.";if(await confirmed({title:`Remove ${name}?`,text,verb:"Remove the seat"}))client2.
arrangeSeat({do:"dismiss",seat:id})};return html`<li aria-label=${name}>
    <div>
      <i class=${online?"here":void 0} style=${{"--seat":seatColour(seat)}} />
      <b>${name}</b><span class="quiet">${online?"connected":"away"}</span>
      <span class="gap" />
      <${Tick} label="Real dice" checked=${real_dice} onChange=${on=>client2.arrangeSeat({do:"real_dice",on,seat:id})} />
      <button type="button" onClick=${remove}>Remove</button>
    </div>
    <div class="held">
      ${party.map(one=>one.holder===seat&&html`<button type="button" aria-label="Take back ${one.name}" title="Take back ${one.
name}" onClick=${()=>one.handTo(null)}>${one.hidden&&html`<${Icon} name="eye-off" />`}<span>${one.name}</span><${Icon} name="x" /></button>`)}
      ${others.length>0&&html`<select aria-label="Give to ${name}" onChange=${give}>
        <option value="" selected disabled>Give…</option>
        ${others.map((one,place)=>html`<option value=${place}>${one.name}${one.holder&&` (from ${one.holder.name})`}</option>`)}
      </select>`}
    </div>
  </li>`}function Seats({host:host2}){const[{client:client2},party]=[host2,holdings(host2)];return html`<ul class="seats">
    <li><div><i class="here" style=${{"--seat":seatColour()}} /><b>Game master</b><span class="gap" /><${RealDiceTick} client=${client2} /></div></li>
    ${client2.seats.map(seat=>html`<${Seat} key=${seat.id} client=${client2} seat=${seat} party=${party} />`)}
    ${!client2.seats.length&&html`<li class="quiet">Nobody has joined yet.</li>`}
  </ul>`}var FOES3=[["exact","Exact figures"],["rough","Words and rough odds"]];function AddressCard({host:host2,one:{address,adapter,
doubt,player},alone}){const onTv=host2.client.house.tv?.join_link===player;return html`<li>
    <${JoinCode} url=${player} />
    <div>
      <h4>${address}${adapter&&html` <span class="quiet">${adapter}</span>`}</h4>
      <${Address} to=${player} />
      ${doubt&&html`<p class="doubt"><${Icon} name="triangle-alert" />${doubt}</p>`}
      ${!alone&&html`<button type="button" aria-pressed=${onTv} onClick=${()=>host2.arrange({address,join_code:true})}><${Icon} name="tv" />Use on the TV</button>`}
    </div>
  </li>`}function Trouble({alone}){return html`<${Fold} title="If a phone cannot connect">
    <ul class="checks">
      <li><b>Guest Wi-Fi</b> keeps devices apart, and so do hotels and cafés. Put the phone and this computer on the same ordinary network, or on a phone’s hotspot.</li>
      <li><b>A firewall</b> on this computer must let Python in on port ${location.port||80}. On Windows, mark the network as private.</li>
      <li><b>A VPN</b>, on either device, takes it off the local network. Switch it off.</li>
      <li><b>Mobile data</b> takes over when the Wi-Fi has no internet. Switch it off, or tell the phone to stay connected.</li>
      ${!alone&&html`<li><b>Another address</b> may be the right one. Try the next code.</li>`}
    </ul>
  <//>`}function Invite({host:host2,onClose}){const{client:client2}=host2;const{door_open,paused,foes}=client2.house;const addresses=useInvitation(
client2)?.addresses??[];const alone=addresses.length===1;return html`<${Dialog} title="Players" onClose=${onClose}>
    <div class="hosting">
      <section aria-label="Links">
        <h3>Scan with a phone on the same network</h3>
        <ul class="doors">${addresses.map(one=>html`<${AddressCard} key=${one.address} host=${host2} one=${one} alone=${alone} />`)}</ul>
        <${Trouble} alone=${alone} />
        <${Fold} title="If a link has gone astray">${["player","table","gm"].map(role=>html`<${Renew} client=${client2} role=${role} />`)}<//>
      </section>
      <section aria-label="At the table">
        <h3>At the table</h3>
        <${Seats} host=${host2} />
        <${SeatRequests} host=${host2} />
        <div class="ticks">
          <${Tick} label="Close the door to newcomers" checked=${!door_open} onChange=${on=>host2.arrange({door_open:!on})} />
          <${Tick} label="Pause the players" checked=${paused} onChange=${on=>host2.arrange({paused:on})} />
        </div>
        <h3>What they learn about foes</h3>
        <${Choice} label="What they learn about foes" options=${FOES3} value=${foes} onPick=${choice=>host2.arrange({foes:choice})} />
        <button type="button" onClick=${()=>host2.open("as players")}><${Icon} name="eye" />See the board as they do</button>
      </section>
    </div>
  <//>`}import{useEffect as useEffect8,useState as useState10}from"preact/hooks";var CAMERAS={follow:["Follow the action","It goes where things happen, and comes closer in a large battle."],mirror:["Mi\
rror my view","It shows what you have in view, without what is hidden."],fit:["Fit the battle","It keeps every creature \
in view."],locked:["Locked","It stays put until you move it. A dashed line on your board shows what it sees."]};var[SMALLEST,
LARGEST]=[10,150];var FINE=1.003;var WAYS=[["left",-1,0],["up",0,-1],["down",0,1],["right",1,0]];function Pairing({client:client2,
connected}){const addresses=useInvitation(client2)?.addresses;const door=addresses?.find(({player})=>player===client2.house.
tv?.join_link)??addresses?.[0];const[code,setCode]=useState10("");const[fault,setFault]=useState10(null);const pair=async()=>{
const answer=await client2.request({do:"pair",code});setFault(answer.ok?null:answer.error);if(answer.ok)setCode("")};const count=[
"No table screen is","One table screen is"][connected]??`${connected} table screens are`;return html`<p class=${connected?
"standing on":"standing"} role="status"><${Icon} name=${connected?"check":"tv"} />${count} connected.</p>
    <form class="pair" onSubmit=${pair}>
      <p>In the TV’s browser, go to<b>${door?.pairing}</b></p>
      <${Field} label="The code that it shows" required autofocus=${!connected} inputmode="numeric" maxlength="9" value=${code} onSet=${setCode} />
      <button type="submit" class="primary">Pair</button>
    </form>
    <${Fault} fault=${fault} />
    ${door&&html`<p class="quiet">With a cable, open <${Address} to=${location.origin+new URL(door.table).pathname} /> in a window on the TV. A click there fills the screen.</p>`}`}
function FlatSettings({host:host2,tv:{diagonal,turn,calibrating}}){const{client:client2}=host2;const[typed2,setTyped]=useState10(
null);const fits=inches=>typeof inches==="number"&&inches>=SMALLEST&&inches<=LARGEST;const inchesIn=text=>numberIn(text.
replace(",",".").replace(/["″”]$/,""));const type=text=>{setTyped(text);if(fits(inchesIn(text)))host2.arrange({diagonal:Number(
inchesIn(text))})};const scale=by=>()=>{setTyped(null);if(fits(diagonal/by))host2.arrange({diagonal:Math.round(diagonal/
by*100)/100})};const calibrate=on=>client2.signal({signal:"calibrate",on});useEffect8(()=>()=>void calibrate(false),[]);
const fault=typed2!==null&&!fits(inchesIn(typed2))&&`should be a number from ${SMALLEST} to ${LARGEST}`;return html`<div class="flat">
    <${Field} label="Diagonal, inches" inputmode="decimal" value=${typed2??diagonal} fault=${fault} onSet=${type} />
    <button type="button" aria-pressed=${calibrating} onClick=${()=>calibrate(!calibrating)}><${Icon} name="ruler" />Match a coin or ruler</button>
    <button type="button" data-repeats onClick=${()=>host2.arrange({turn:(turn+1)%4})}><${Icon} name="rotate-cw" />Turn a quarter${turn>
0&&html`<span class="quiet">${turn*90}°</span>`}</button>
    ${calibrating&&html`<p class="matching"><span>Lay a real one on the TV, and make the drawn one</span>
      <button type="button" data-repeats onClick=${scale(1/FINE)}><${Icon} name="minus" />Smaller</button>
      <button type="button" data-repeats onClick=${scale(FINE)}><${Icon} name="plus" />Larger</button></p>`}
  </div>`}function TvSettings({host:host2,onClose}){const{client:client2}=host2;const{tv,door_open}=client2.house;if(!tv)
return null;const cameras=Object.entries(CAMERAS).map(([mode,[name]])=>[mode,name]);const choose2=camera=>camera!==tv.camera&&
host2.arrange({camera,lock:null});const layFlat=flat=>host2.arrange({flat,camera:flat?"locked":"follow",lock:null});return html`<${Dialog} title="Table screen" onClose=${onClose}>
    <div class="tv-settings">
      <${Pairing} client=${client2} connected=${host2.tables.length} />
      <h3>Camera</h3>
      <${Choice} label="Camera" options=${cameras} value=${tv.camera} onPick=${choose2} />
      <p class="quiet">${CAMERAS[tv.camera][1]}</p>
      ${tv.camera==="locked"&&html`<div class="buttons">
        <button type="button" onClick=${()=>host2.lockHere()}><${Icon} name="crosshair" />Move it to my view</button>
        ${WAYS.map(([way,across,down])=>html`<${IconButton} icon="chevron-${way}" label="Move the view ${way}" repeats disabled=${tv.
lock?.battle!==client2.battle.id} onClick=${()=>host2.nudge(across,down)} />`)}
      </div>`}
      ${door_open&&html`<${Tick} label="Show the players’ QR code" checked=${showsJoinCode(client2)} onChange=${join_code=>host2.
arrange({join_code})} />`}
      <h3>Under miniatures</h3>
      <${Tick} label="The TV lies flat, and a hex is one inch across" checked=${tv.flat} onChange=${layFlat} />
      ${tv.flat&&html`<${FlatSettings} host=${host2} tv=${tv} />`}
    </div>
  <//>`}var DIALOGS={invite:Invite,tv:TvSettings,"as players":AsPlayers};function HostButtons({host:host2}){useWatching(host2,host2.
client);const{seats,house}=host2.client;const joined2=seats.filter(seat=>seat.online).length;return html`<button type="button" aria-label="Curtain" title="Hide the board from the TV and the players" aria-pressed=${house.
curtain} onClick=${()=>host2.arrange({curtain:!house.curtain})}><${Icon} name="theater" /><span>Curtain</span></button>
    <button type="button" title="Pair the table screen, and choose its camera" onClick=${()=>host2.open("tv")}><${Icon} name="tv" />TV</button>
    <button type="button" title="Links, seats and what the players may know" onClick=${()=>host2.open("invite")}><${Icon} name="qr-code" />Invite${joined2>
0&&html`<span class="quiet">${joined2} joined</span>`}</button>`}function NewAddress({host:host2,tv,doorOpen}){return html`<p><${Icon} name="qr-code" />
    <span>This computer has a new address. Phones must scan the new code, and a TV on the network must open <b>${new URL(
tv.join_link).host}/tv</b>.</span>
    <button type="button" onClick=${()=>doorOpen?host2.open("invite"):host2.arrange({door_open:true})}>${doorOpen?"Show \
the code":"Open the door"}</button>
    <button type="button" onClick=${()=>host2.arrange({join_code:tv.join_code})}>Done</button>
  </p>`}function HostNotes({host:host2}){useWatching(host2,host2.client);const{curtain,door_open,paused,tv}=host2.client.
house;const note=(icon,text,deed,act)=>html`<p><${Icon} name=${icon} />${text}<button type="button" onClick=${act}>${deed}</button></p>`;
return html`<div class="host-notes" role="status">
    ${!host2.dialog&&html`<${SeatRequests} host=${host2} upward />`}
    ${tv?.moved&&html`<${NewAddress} host=${host2} tv=${tv} doorOpen=${door_open} />`}
    <${PrepBanner} client=${host2.client} />
    ${curtain&&note("theater",prepBattle.id?"The curtain is drawn.":"Only you see the board.","Raise the curtain",()=>host2.
arrange({curtain:false}))}
    ${paused&&note("pause","The players are paused.","Resume",()=>host2.arrange({paused:false}))}
    ${tv?.camera==="locked"&&!prepBattle.id&&host2.tables.length>0&&note("lock","The TV is locked.","Move it here",()=>host2.
lockHere())}
  </div>`}function HostDialogs({host:host2}){useWatching(host2,host2.client);return host2.dialog&&html`<${DIALOGS[host2.
dialog]} host=${host2} onClose=${()=>host2.open("")} />`}import{useEffect as useEffect13}from"preact/hooks";import{useEffect as useEffect10,useState as useState11}from"preact/hooks";import{useEffect as useEffect9,useRef as useRef6}from"preact/hooks";function paint2(patch,frame){if(!patch)return;const board2=new Board(new Battle);const{camera,battle:battle2}=board2;board2.
labels.draw=()=>board2.labels.drop();board2.banners.draw=()=>{};board2.home=()=>{const field=grown(board2.layout.bounds,
-.9);camera.centreOn(field,camera.scaleToCover(field));if(battle2.tokens.size&&camera.scale<4)board2.showBattle()};battle2.
loadDetached("peek",patch);frame.replaceChildren(board2.canvas)}function Thumbnail({client:client2,peek,version}){const load=()=>client2.
askLibrary(peek).then(answer=>answer.ok?answer.result:void 0);return html`<${LoadedThumbnail} load=${load} version=${version} />`}
function LoadedThumbnail({load,version}){const frame=useRef6(null);useEffect9(()=>{const element=frame.current;const watcher=new IntersectionObserver(
sightings=>{if(!sightings.some(({isIntersecting})=>isIntersecting))return;watcher.disconnect();load().then(patch=>paint2(
patch,element))});watcher.observe(element);return()=>watcher.disconnect()},[version]);return html`<span class="thumbnail" inert aria-hidden="true" ref=${frame} />`}var MAX_SCENARIO_MB=400;async function send(file){const start=await file.slice(0,2).text().catch(()=>"");const answer=await(start===
"PK"?upload("battles",file):upload("scenario?aside=1",file,{mostMb:MAX_SCENARIO_MB}));return answer.ok?answer.result:answer}
function Imported({client:client2,battle:battle2,onClose}){const library=useLibrary(client2,onClose);const{name,stopped}=library.
shelf?.battles.find(({id})=>id===battle2)??{};return html`<div class="arrived"><${Thumbnail} client=${client2} peek=${{do:"\
peek",battle:battle2}} /></div>
    <p role="status">${name&&html`<b>${name}</b> is now among your battles. Nobody else has seen it.`}</p>
    ${stopped&&html`<div role="status"><${Notes} notes=${[{text:stopped,tone:"warning"}]} /></div>`}
    <${PartyTick} library=${library} />
    <${Fault} fault=${library.fault} />
    <div class="buttons">
      <button type="button" class="primary" disabled=${library.busy} onClick=${()=>library.go(battle2,false)}>Put on the table</button>
      <button type="button" onClick=${()=>library.go(battle2,true)}>Prepare</button>
    </div>`}function BattleImport({client:client2,file,onClose}){const[{battle:battle2,notes,error},setOutcome]=useState11(
{});useEffect10(()=>void send(file).then(setOutcome),[file]);return html`<${Dialog} title=${file.name} onClose=${onClose}>
    ${battle2?html`<${Imported} client=${client2} battle=${battle2} onClose=${onClose} />`:!error&&html`<progress aria-label="Reading the file" />`}
    ${notes?.map(note=>html`<p class="quiet">${note}</p>`)}
    <${Fault} fault=${error?`Cannot open ${file.name}: ${error}`:null} />
  <//>`}import{useEffect as useEffect11,useState as useState13}from"preact/hooks";var MAX_BYTES=95e4;function tooMany(troops){const{size}=new Blob([JSON.stringify(troops)]);const most=Math.floor(troops.
length*MAX_BYTES/size/110)*100;return size>MAX_BYTES?`That is too many at once. Choose about ${most.toLocaleString("en")}\
 at a time.`:null}var plain=text=>text.normalize("NFD").replace(/\p{M}/gu,"").toLowerCase();function searchFor(typed2){const words=plain(
typed2).split(/\s+/).map(word=>word.replace(/(...)s$/,"$1"));return text=>words.every(word=>plain(text).includes(word))}
function usualSide({battle:{setting,tokens}},friendly){const party=setting?.party??"party";return friendly?party:[...tokens.
values()].findLast(token=>token.side!==party)?.side??"foes"}function someOf(names){const few=names.length>3?[...names.slice(
0,2),`${(names.length-2).toLocaleString("en")} more`]:names;return new Intl.ListFormat("en-GB").format(few)}var nameOf2=({
sheet:sheet2})=>sheet2.name??"Creature";async function despiteNamesakes(troops,taken){const fresh=troops.filter(troop=>!taken.
has(nameOf2(troop)));const[one,others]=[taken.size===1,"Keep only the others"];const answer=await answerTo({title:one?`R\
eplace your own ${[...taken][0]}?`:`Replace ${taken.size.toLocaleString("en")} of your own?`,text:`You have already kept\
 ${someOf([...taken])}. The old ${one?"sheet":"sheets"} would be lost for good.`,answers:fresh.length?[others,"Replace"]:
["Replace"]});if(!answer)return[];return answer===others?fresh:troops}var Bestiary=class extends Observable{#everyone=[];#askedFor="";#client;constructor(client2){
super();this.#client=client2;const keepUp=()=>{const wanted2=client2.status==="online"&&client2.battle.setting?this.system:
"";if(wanted2===this.#askedFor)return;this.#askedFor=wanted2;if(wanted2)this.#ask({})};client2.watch(keepUp);client2.on(
"library",()=>this.#ask({}));keepUp()}get system(){return this.#client.battle.setting?.rules.key??"adnd1e"}get everyone(){
return this.#everyone[0]?.system===this.system?this.#everyone:[]}owns(name){return this.everyone.some(({own,sheet:sheet2})=>own&&
sheet2.name?.toLowerCase()===name?.toLowerCase())}async#ask(change){const answer=await this.#client.ask({ask:"bestiary",
system:this.system,...change});if(!answer.ok)return answer.error;this.#everyone=answer.result;this.changed();return null}async keep(troops){
const party=this.#client.battle.setting?.party;const all=troops.map(({sheet:sheet2,mount:mount2})=>({sheet:{...sheet2,side:sheet2.
side===party?"party":sheet2.side},mount:mount2}));const excess=tooMany(all);if(excess)return{kept:0,fault:excess};const taken=await this.#client.
ask({ask:"kept",names:all.map(nameOf2)});if(!taken.ok)return{kept:0,fault:taken.error};const replace=taken.result.length>
0;const keep=replace?await despiteNamesakes(all,new Set(taken.result)):all;const fault=keep.length?await this.#ask({keep,
replace}):null;return{kept:fault?0:new Set(keep.map(nameOf2)).size,fault}}forget(name){return this.#ask({forget:name})}};
var shared;function bestiaryOf(client2){shared??=new Bestiary(client2);return shared}import{useState as useState12}from"preact/hooks";var SEARCH_FROM=8;var AT_A_TIME=100;var MAX_OF_A_KIND=5e3;function Row({found:{company,gist,ac,arms,remarks},side,number,
onSet}){const{sheet:sheet2,mount:mount2,hp}=company;const about=[side&&sheet2.side,gist,mount2&&`on ${mount2.name}`].filter(
Boolean).join(" · ");const count=event=>{const typed2=Math.round(inputOf(event).valueAsNumber);if(typed2>=1)onSet(Math.
min(MAX_OF_A_KIND,typed2))};const lb=sheet2.weight_lb.toLocaleString("en");return html`<tr class=${number?"chosen":""}>
    <td>
      <label>
        <input type="checkbox" aria-label=${sheet2.name} checked=${!!number} onChange=${event=>onSet(inputOf(event).checked?
company.number??1:null)} />
        <span class="likeness" aria-hidden="true">${sheet2.icon?html`<${Icon} name=${sheet2.icon} />`:initials(sheet2.name??
"")}</span>
        <span><b>${sheet2.name}</b> <span class="quiet">${about}</span>
          ${arms&&html`<small>${arms}</small>`}
          ${!!number&&remarks.map(remark=>html`<small class="remark">${remark}</small>`)}
        </span>
      </label>
    </td>
    <td>${hp===void 0?"":`${hp}/`}${sheet2.max_hp??10}</td>
    <td>${String(ac).replace("-","−")}</td>
    <td>${sheet2.move??5}</td>
    <td>${sheet2.weight_estimated?html`<span class="estimate" title="An estimate">about ${lb}</span>`:lb}</td>
    <td>${!!number&&html`<input type="number" min="1" max=${MAX_OF_A_KIND} aria-label="How many of ${sheet2.name}" defaultValue=${number} onInput=${count} onBlur=${event=>Object.
assign(inputOf(event),{value:number})} />`}</td>
  </tr>`}function FoundList({found,sides,chosen,onChoose}){const[typed2,setTyped]=useState12("");const[most,setMost]=useState12(
AT_A_TIME);const fits=searchFor(typed2);const matches=[...found.entries()].filter(([,{company,gist}])=>fits(`${company.sheet.
name} ${sides?company.sheet.side:""} ${gist}`));const change=changes2=>{const next=new Map(chosen);for(const[place,number]of changes2)
number?next.set(place,number):next.delete(place);onChoose(next)};const all=()=>change(matches.map(([place,{company}])=>[
place,chosen.get(place)??company.number??1]));return html`${found.length>=SEARCH_FROM&&html`<div class="sifting">
      <label class="field">Search ${found.length.toLocaleString("en")} by name or kind<input type="search" autocomplete="off" ref=${focusOnce} onInput=${event=>setTyped(
inputOf(event).value)} /></label>
      <button type="button" disabled=${!matches.length} onClick=${all}>Choose ${typed2.trim()?"these":"all"}</button>
      <button type="button" disabled=${!chosen.size} onClick=${()=>onChoose(new Map)}>Choose none</button>
    </div>`}
    <div class="found">
      <table>
        <thead><tr><th>Creature</th><th>HP</th><th>AC</th><th>Move</th><th>Weight, lb</th><th>How many</th></tr></thead>
        <tbody>${matches.slice(0,most).map(([place,one])=>html`<${Row} key=${place} found=${one} side=${sides} number=${chosen.
get(place)} onSet=${number=>change([[place,number]])} />`)}</tbody>
      </table>
      ${!matches.length&&html`<p class="quiet">Nobody in it matches that.</p>`}
      ${matches.length>most&&html`<button type="button" onClick=${()=>setMost(most+3*AT_A_TIME)}>Show more of the other ${(matches.
length-most).toLocaleString("en")}</button>`}
    </div>`}function focusOnce(input){if(!(document.activeElement instanceof HTMLTextAreaElement))queueMicrotask(()=>input?.
focus())}var MAX_MB=16;var TYPING_MS=300;var ALL_WANTED_UP_TO=12;var EXAMPLE=`Goblins (6): AC 6; HD 1-1; hp 4; #AT 1; D 1-6; MV 6\


or a whole 5e stat block, or rows copied from a spreadsheet`;async function read(content,settings,signal){const answer=await upload(
`creatures?${new URLSearchParams(settings)}`,content,{signal,mostMb:MAX_MB});if(!answer.ok)return answer;return answer.result.
found?{reading:answer.result}:answer.result}var creatures=number=>`${number.toLocaleString("en")} ${number===1?"creature":
"creatures"}`;function QuestionChoice({question:{text,options:options2,answer},onAnswer}){return html`<div class="asked ${answer?
"":"open"}">
    <p>${text}</p>
    <${Choice} label=${text} options=${options2} value=${answer} onPick=${onAnswer} />
  </div>`}function LeftOut({faults}){const notes=faults.map(fault=>({text:capital(fault),tone:"bad"}));return html`<div class="left-out" role="alert" tabindex="0"><b>Left out, because ${faults.
length>1?"they":"it"} cannot be read:</b><${Notes} notes=${notes} /></div>`}function ReadingSummary({reading:{kind,understood,
unread,notes}}){const roster=kind==="Roster";const columns=understood.map(([heading])=>heading).join(", ");const pairs=html`<dl class="understood">${understood.
map(([what2,how])=>html`<div><dt>${what2}</dt><dd>${how}</dd></div>`)}</dl>`;return html`${understood.length>0&&(roster?
html`<${Fold} title="Columns read" gist=${columns}>${pairs}<//>`:html`<section aria-label="Understood"><h3>Understood</h3>${pairs}</section>`)}
    ${unread.length>0&&html`<section class="unread" aria-label="Not used"><h3>${roster?"Columns not used":"Not used"}</h3><ul>${unread.
map(one=>html`<li>${one}</li>`)}</ul></section>`}
    <div><${Notes} notes=${notes.map(text=>({text,tone:"plain"}))} /></div>`}function duplicateWarning({battle:battle2},names){
const present=new Set([...battle2.tokens.values()].map(({name})=>name));const twice=[...new Set(names)].filter(name=>name&&
present.has(name));const text=`${someOf(twice.map(String))} ${twice.length>1?"are":"is"} already in this battle, and wou\
ld be added again.`;return twice.length?[{text,tone:"bad"}]:[]}function Choosing({client:client2,board:board2,reading:reading2,
stale,onClose}){const{battle:battle2}=client2;const{found,has_sides,kind}=reading2;const roster=kind==="Roster";const everyone=()=>new Map(
found.map(({company},place)=>[place,company.number??1]));const[chosen,setChosen]=useState13(()=>roster||found.length<=ALL_WANTED_UP_TO?
everyone():new Map);const[how,setHow]=useState13({side:null,hidden:false,in_ranks:false});const[said,setSaid]=useState13(
{fault:null,kept:"",busy:false});const side=how.side??(has_sides?"":usualSide(client2,roster));const sideOf=own=>side.trim()||
own!=="party"?battle2.sideCalled(side.trim()||own):usualSide(client2,true);const companies=()=>[...chosen].sort(([a],[b])=>a-
b).map(([place,number2])=>{const{company}=found[place];return{...company,number:number2,sheet:{...company.sheet,side:sideOf(
company.sheet.side)}}});const deploy=async()=>{const[before,all]=[new Set(battle2.tokens.keys()),companies()];setSaid({...said,
busy:true});const{hidden,in_ranks}=how;const error=tooMany(all);const answer=error?{ok:false,error}:await client2.attempt(
{do:"deploy",companies:all,hidden,in_ranks});if("error"in answer)return setSaid({...said,fault:answer.error});board2.reveal(
[...battle2.tokens.values()].filter(({id})=>!before.has(id)).map(({at})=>at));onClose()};const keep=async()=>{const{kept,
fault}=await bestiaryOf(client2).keep(companies());setSaid({...said,fault,kept:kept?`Kept ${creatures(kept)} as your own\
.`:""})};const number=[...chosen].reduce((sum,[place,many])=>sum+many*(found[place].company.mount?2:1),0);const warnings=roster&&
!said.busy?duplicateWarning(client2,companies().map(({sheet:sheet2})=>sheet2.name)):[];const idle=!number||stale||said.busy;
return html`<${FoundList} found=${found} sides=${has_sides} chosen=${chosen} onChoose=${setChosen} />
    <${ReadingSummary} reading=${reading2} />
    <footer>
      ${warnings.length>0&&html`<div class="twice"><${Notes} notes=${warnings} /></div>`}
      <${Fault} fault=${said.fault} />
      <p role="status">${said.kept}</p>
      <label class="field">Side<input list="sides" maxlength="100" placeholder=${has_sides?"As in the file":""} value=${side} onInput=${event=>setHow(
{...how,side:inputOf(event).value})} /></label>
      <${Tick} label="Hidden" checked=${how.hidden} onChange=${hidden=>setHow({...how,hidden})} />
      ${[...chosen.values()].some(many=>many>1)&&html`<${Tick} label="In ranks" checked=${how.in_ranks} onChange=${in_ranks=>setHow(
{...how,in_ranks})} />`}
      <span class="gap" />
      <button type="button" disabled=${idle} title="The Add and Formation tools then offer them in every battle" onClick=${keep}><${Icon} name="bookmark" />Keep as my own</button>
      <button type="button" class="primary" disabled=${idle} onClick=${deploy}>Put ${number?number.toLocaleString("en"):
"them"} on the field</button>
    </footer>`}function CreatureImport({client:client2,board:board2,file,onClose}){useWatching(client2.battle);const{system}=bestiaryOf(
client2);const[text,setText]=useState13("");const[answers,setAnswers]=useState13({});const[outcome,setOutcome]=useState13(
{count:0});const[wanted2,empty]=[JSON.stringify([text,system,answers]),!file&&!text.trim()];useEffect11(()=>{const asking=new AbortController;
const ask=async()=>{const told=empty?{}:await read(file??new Blob([text]),{...answers,system},asking.signal);if(!asking.
signal.aborted)setOutcome(({count:count2})=>({...told,of:wanted2,count:count2+1}))};const timer=setTimeout(ask,file?0:TYPING_MS);
return()=>{clearTimeout(timer);asking.abort()}},[file,wanted2]);const{reading:reading2,question,error,count}=outcome;const stale=outcome.
of!==wanted2;const questions=question?[question]:reading2?.questions??[];return html`<${Dialog} title=${file?.name??"Pas\
te a stat block"} onClose=${onClose}><div class="creature-import" aria-busy=${stale}>
    ${!file&&html`<textarea aria-label="Stat block" autofocus rows="6" spellcheck=${false} placeholder=${EXAMPLE} onInput=${event=>setText(
inputOf(event).value)} />`}
    ${stale&&file&&html`<progress aria-label="Reading the file" />`}
    <${Fault} fault=${error?`Cannot read ${file?.name??"that"}: ${error}`:null} />
    ${!!reading2?.faults.length&&html`<${LeftOut} faults=${reading2.faults} />`}
    ${questions.map(one=>html`<${QuestionChoice} key=${one.key} question=${one} onAnswer=${answer=>setAnswers({...answers,
[one.key]:answer})} />`)}
    ${reading2&&(reading2.found.length?html`<${Choosing} key=${count} client=${client2} board=${board2} reading=${reading2} stale=${stale} onClose=${onClose} />`:
html`<${ReadingSummary} reading=${reading2} />`)}
  </div><//>`}import{useEffect as useEffect12,useState as useState15}from"preact/hooks";import{useLayoutEffect as useLayoutEffect6,useRef as useRef7,useState as useState14}from"preact/hooks";var HEX_FT=5;var USUAL_HEXES_ACROSS=30;var SLIP_FT=.3;var DEGREE=Math.PI/180;var rounded2=(value,places=3)=>Number(value.
toFixed(places));function widthInName({pixels:[wide,tall]},name){const sizes=[...name.matchAll(/(?<!\d)(\d{1,3})\s*[x×]\s*(\d{1,3})(?!\d)/gi)].
map(found=>found.slice(1).map(Number));const fitting=sizes.find(([across,down])=>wide/across>=20&&Math.abs(across*tall/(down*
wide)-1)<.02);return fitting?fitting[0]*HEX_FT:null}function initialSettings(picture,name,orientation){const width_ft=widthInName(
picture,name)??USUAL_HEXES_ACROSS*HEX_FT;return{by:"width",width_ft,turn:0,stretch:100,marks:[],steps:5,orientation}}function settingsOf(laid,layout){
const[[wide,tall],matrix]=[laid.pixels,imageTransform(laid)];const middle2=layout.centre(layout.hexAt(matrix.transformPoint(
{x:wide/2,y:tall/2})));const{x,y}=matrix.inverse().transformPoint(middle2);return{by:"width",width_ft:laid.width_ft,turn:laid.
turn,stretch:rounded2(100*laid.height_ft*wide/(laid.width_ft*tall)),marks:[{x,y}],steps:5,orientation:layout.pointy?"poi\
nty":"flat"}}function measured({pixels:[wide]},settings){const[from,to]=settings.marks.map(({x,y})=>({x,y:y*settings.stretch/
100}));if(settings.by!=="marks"||!to||distance(from,to)<1)return settings;const[feet,degrees]=[settings.steps*HEX_FT,bearing(
from,to)/DEGREE];const line3=Math.round(degrees/30);const turn=line3*30-degrees;return{...settings,width_ft:rounded2(wide*
feet/distance(from,to)),turn:Math.abs(turn*DEGREE*feet)<SLIP_FT?0:rounded2(turn),orientation:line3%2?"flat":"pointy"}}function aligned({
picture,pixels},{width_ft,stretch,turn,marks:[mark]},layout,laid){const height_ft=rounded2(width_ft*pixels[1]*stretch/(pixels[0]*
100));const first={x:layout.firstColumn*layout.pitch.x,y:layout.firstRow*layout.pitch.y};const[left_ft,top_ft]=[first.x,
first.y].map(units=>units*FEET_A_UNIT-HEX_FT/4);const loose={picture,pixels,width_ft,height_ft,turn,left_ft,top_ft};const now=mark?
imageTransform(loose).transformPoint(mark):ORIGIN;const wanted2=mark?layout.centre(layout.hexAt(imageTransform(laid??loose).
transformPoint(mark))):ORIGIN;return{...loose,left_ft:rounded2(left_ft+(wanted2.x-now.x)*FEET_A_UNIT),top_ft:rounded2(top_ft+
(wanted2.y-now.y)*FEET_A_UNIT)}}var SPAN=100;var MIN_HEX_PX=3.5;var GRIP_PX=16;var ARROWS={ArrowLeft:[1,0],ArrowRight:[-1,0],ArrowUp:[0,1],ArrowDown:[0,
-1]};var MapPreview=class{canvas=document.createElement("canvas");camera=new Camera;layout=new Layout({orientation:"poin\
ty",columns:1,rows:1});onMark=null;#scene=null;#pendingImages=new PendingImages(()=>this.redraw());#observer=new ResizeObserver(
()=>this.fit());#frame=0;#held=-1;#keyed=false;tool={tap:({point})=>this.#mark(point),grab:spot=>{this.#held=this.#markAt(
spot);return this.#held>=0},drag:({point})=>this.#mark(point,this.#held)};constructor(){this.canvas.addEventListener("ke\
ydown",event=>this.#press(event));this.canvas.addEventListener("pointerdown",()=>this.#keyed=false);this.canvas.tabIndex=
0;this.canvas.setAttribute("role","application");this.canvas.setAttribute("aria-label","The map. Arrows move it, with Sh\
ift finely, plus and minus zoom, and Enter marks the middle.");this.#observer.observe(this.canvas);listenForGestures(this)}show(scene){
this.#scene=scene;this.redraw()}get#grain(){return Math.max(...this.#scene?.backdrop.pixels??[1])/SPAN}get#extent(){const[
wide,tall]=this.#scene?.backdrop.pixels??[1,1];return{left:0,top:0,right:wide/this.#grain,bottom:tall/this.#grain}}fit(){
const{camera,canvas}=this;if(!canvas.clientWidth)return;const{width,height:height2}=canvas.getBoundingClientRect();Object.
assign(camera,{width,height:height2});Object.assign(canvas,{width:width*devicePixelRatio,height:height2*devicePixelRatio});
camera.centreOn(this.#extent,camera.scaleFor(grown(this.#extent,1.5)));this.#draw()}zoom(factor){this.steer(()=>this.camera.
zoom(factor))}get#middle(){return{x:this.camera.width/2,y:this.camera.height/2}}steer(move){move();this.camera.keepNear(
this.#extent);this.redraw()}hover(spot){this.canvas.style.cursor=!this.onMark?"grab":spot&&this.#markAt(spot)>=0?"move":
"crosshair"}point(){}ping(){}#markAt({point}){const here=this.camera.toScreen(point);return this.#marksOnScreen.findIndex(
mark=>distance(mark,here)<GRIP_PX)}get#marksOnScreen(){return(this.#scene?.marks??[]).map(({x,y})=>this.camera.toScreen(
{x:x/this.#grain,y:y/this.#grain}))}#mark({x,y},which){const{right,bottom}=this.#extent;if(x>=0&&y>=0&&x<=right&&y<=bottom)
this.onMark?.({x:x*this.#grain,y:y*this.#grain},which)}#press(event){const[way,far]=[ARROWS[event.key],event.shiftKey?1:
20];if(event.ctrlKey||event.metaKey||event.altKey)return;if(way)this.steer(()=>this.camera.pan(way[0]*far,way[1]*far));else if([
"+","=","-"].includes(event.key))this.zoom(event.key==="-"?.8:1.25);else if(["Enter"," "].includes(event.key))this.#mark(
this.camera.toField(this.#middle));else return;this.#keyed=true;event.preventDefault()}redraw(){this.#frame||=requestAnimationFrame(
()=>{this.#frame=0;this.#draw()})}#draw(){const[pen,{camera}]=[this.canvas.getContext("2d",{alpha:false}),this];if(!this.#scene||
!camera.width)return;const{backdrop,layout,edges}=this.#scene;const density=this.canvas.width/camera.width;const toScreen=new DOMMatrix().
scale(camera.scale).translate(-camera.x,-camera.y).scale(1/this.#grain).multiply(imageTransform(backdrop).inverse());const screen2={
left:0,top:0,right:camera.width,bottom:camera.height};const[view,scale]=[boxAround(cornersThrough(screen2,toScreen.inverse()),
0),Math.hypot(toScreen.a,toScreen.b)];pen.resetTransform();pen.fillStyle=BACKDROP;pen.fillRect(0,0,this.canvas.width,this.
canvas.height);pen.setTransform(new DOMMatrix().scale(density).multiply(toScreen));if(backdrop.picture)this.#pendingImages.
expect(drawBackdrop(pen,backdrop,view,scale*density));else fill(pen,line(cornersOfImage(backdrop)),"#686b6c");if(scale>=
MIN_HEX_PX)drawGrid(pen,backdrop,layout,view,scale,!!this.onMark);paintBuilt(pen,layout,edges,true);pen.setTransform(density,
0,0,density,0,0);if(scale<MIN_HEX_PX)drawAdvice(pen,"Zoom in to see the hexes",camera.width/2);drawMarks(pen,this.#marksOnScreen,
this.#keyed&&this.onMark?this.#middle:null)}};function drawGrid(pen,backdrop,layout,view,scale,bright){const[corners,grid]=[
cornersOfImage(backdrop),new Path2D];const shown=intersection(view,boxAround(corners,0));const orientation=layout.pointy?
"pointy":"flat";const endless=new Layout({orientation,columns:1e4,rows:1e4,first_column:-5e3,first_row:-5e3});for(const hex of endless.
hexesIn(shown))for(const side of[0,4,5])endless.traceEdge(grid,[hex,step(hex,side)]);pen.save();pen.clip(line(corners));
pen.globalAlpha=Math.min(1,scale/12)*(bright?1:.4);if(scale>8)stroke(pen,grid,"rgb(0 0 0 / 0.4)",2.6/scale);stroke(pen,grid,
bright?"#5fe0ff":"#fff",1/scale);pen.restore()}function drawAdvice(pen,text,x){const[plate,half]=[new Path2D,textWidth(pen,
text,13)/2+12];plate.roundRect(x-half,18,2*half,28,8);fill(pen,plate,INK);drawText(pen,text,{x,y:32},13,"#fff")}function drawMarks(pen,marks,sight){
const rings=new Path2D;for(const at of sight?[...marks,sight]:marks)for(const angle of[0,Math.PI/2])line([toward(at,angle,
-7),toward(at,angle,7)],rings);for(const mark of marks)disc(mark,11,rings);stroke(pen,line(marks),AMBER,1.5,[2,6]);stroke(
pen,rings,INK,4);stroke(pen,rings,AMBER,1.8);if(marks.length<2)return;for(const[index,{x,y}]of marks.entries()){fill(pen,
disc({x:x+17,y:y-17},9),INK);drawText(pen,`${index+1}`,{x:x+17,y:y-17},12,AMBER)}}var WAYS2=[["width","By its width"],["marks","By two hexes"]];var TOPS=[["pointy","Pointy tops"],["flat","Flat tops"]];var MARKING=[
"Click the centre of a hex in the image.","Now click another, far off along a straight line of hexes.","Count the steps \
from 1 to 2. Zoom in and drag a mark to correct it. If hexes to the side drift, change the stretch."];function Preview({
scene,onMark=null,children}){const[mapPreview]=useState14(()=>new MapPreview);const holder=useRef7(null);useLayoutEffect6(
()=>holder.current?.prepend(mapPreview.canvas),[]);useLayoutEffect6(()=>Object.assign(mapPreview,{onMark}).show(scene));
return html`<div class="easel">
      <div ref=${holder} />
      <div class="buttons">
        <${IconButton} icon="plus" label="Zoom in on the map" repeats onClick=${()=>mapPreview.zoom(1.5)} />
        <${IconButton} icon="minus" label="Zoom out from the map" repeats onClick=${()=>mapPreview.zoom(1/1.5)} />
        <${IconButton} icon="maximize" label="Show the whole map" onClick=${()=>mapPreview.fit()} />
      </div>
    </div>
    <div class="map-fields">${children}</div>`}function Measure({label,value,least,most,step:step2,onSet}){const[wrong,setWrong]=useState14(
false);const type=text=>{const fits=text!==""&&Number(text)>=least&&Number(text)<=most;setWrong(!fits);if(fits)onSet(Number(
text))};const fault=wrong&&`should be from ${least} to ${most.toLocaleString("en")}`;return html`<${Field} label=${label} type="number" step=${step2} value=${value} fault=${fault} onSet=${type} />`}
function marked({by,marks},at,which){if(by==="width")return[at];const nearer=marks.length<2?marks.length:Number(distance(
marks[1],at)<distance(marks[0],at));return Object.assign([...marks],{[which??nearer]:at})}function Alignment({picture,settings,
onSet}){const found=measured(picture,settings);const measure=(label,key,least,most,step2="1")=>html`<${Measure} key=${key} ...${{
label,least,most,step:step2}} value=${settings[key]} onSet=${value=>onSet({[key]:value})} />`;const choose2=by=>by!==settings.
by&&onSet({...found,by,marks:by==="width"?settings.marks.slice(0,1):[]});const stretch=measure("Stretch, %","stretch",50,
200,"0.1");return html`<div class="joined"><${Choice} label="Line up the hexes" options=${WAYS2} value=${settings.by} onPick=${choose2} /></div>
    ${settings.by==="width"?html`<div class="fields">${measure("Width, ft","width_ft",5,2500)}${stretch}${measure("Turn,\
 °","turn",-180,180,"0.1")}</div>
          <div class="joined"><${Choice} label="Hexes" options=${TOPS} value=${settings.orientation} onPick=${orientation=>onSet(
{orientation})} /></div>
          <p class="quiet">A hex, like a square, is 5 ft across. Click the image to put a hex’s centre there.</p>`:html`<div class="fields">${measure(
"Steps apart","steps",1,500)}${stretch}</div>
          <p class="quiet" role="status">${MARKING[settings.marks.length]}</p>`}`}var MAX_MB2=250;var POLL_MS=300;var tried=new Set;function useUpload(file){const[progress,setProgress]=useState15({doing:"\
Uploading",share:0});const[outcome,setOutcome]=useState15({});useEffect12(()=>{const[stop,job]=[new AbortController,crypto.
getRandomValues(new Uint32Array(1))[0]];const poll=async()=>{const reply=await fetch(`${location.pathname}/maps/progress\
?job=${job}`).then(got=>got.json(),()=>null);if(reply?.share)setProgress({doing:"Cutting it into tiles",share:reply.share})};
const timer=setInterval(poll,POLL_MS);const onSent=share2=>setProgress(share2<1?{doing:"Uploading",share:share2}:{doing:"\
Reading it",share:null});upload(`maps?job=${job}&name=${encodeURIComponent(file.name)}`,file,{onSent,signal:stop.signal,
mostMb:MAX_MB2}).then(answer=>{clearInterval(timer);setOutcome(answer.ok?{uploaded:answer.result}:{error:answer.error})});
return()=>stop.abort()},[file]);const{picture}=outcome.uploaded?.picture??outcome.uploaded?.plan?.frame??{};useEffect12(
()=>()=>void(picture&&!tried.has(picture)&&upload(`maps/${picture}/withdraw`,"")),[picture]);return{progress,...outcome}}
var sizeOf=({width_ft,height_ft})=>`${[width_ft,height_ft].map(feet=>Math.round(feet).toLocaleString("en")).join(" × ")}\
 ft`;var isValid=event=>!goToFault(inputOf(event).closest("form"));function AsNewBattle({client:client2,name,map,ready=true,
first=false,onClose}){const library=useLibrary(client2,onClose);const[title,setTitle]=useState15(name);const[fault,setFault]=useState15(
null);const[busy,setBusy]=useState15(false);const begin=privately=>async event=>{if(!isValid(event))return;const settings=JSON.
stringify({name:title.trim()||name,system:client2.battle.setting?.rules.key,...map});tried.add(map.backdrop?.picture);setBusy(
true);const where=privately?"":`?live=1${library.party?"&party=1":""}`;const answer=await upload(`maps/battle${where}`,settings);
setFault(answer.ok?null:answer.error);if(answer.ok)await library.go(answer.result.battle,true);setBusy(false)};const lead2=privately=>first&&
privately===!!prepBattle.id?"primary":"";return html`<section aria-label="As a new battle">
    <h3>As a new battle</h3>
    <${Field} label="Name" maxlength="100" value=${title} onSet=${setTitle} />
    <${PartyTick} library=${library} />
    <${Fault} fault=${fault??library.fault} />
    <div class="buttons">
      <button type="button" class=${lead2(false)} disabled=${busy||library.busy||!ready} onClick=${begin(false)}>Put on the table</button>
      <button type="button" class=${lead2(true)} disabled=${busy||!ready} title="Only you will see it" onClick=${begin(true)}>Prepare</button>
    </div>
  </section>`}var MapForm=({children})=>html`<form class="map-form" novalidate>${children}</form>`;function ImageForm({client:client2,
board:board2,picture,name,fileName="",laid,onClose}){const{battle:battle2}=client2;const ours=board2.layout.pointy?"poin\
ty":"flat";const[settings,setSettings]=useState15(()=>laid?settingsOf(laid,board2.layout):initialSettings(picture,fileName,
ours));const[fault,setFault]=useState15(null);const set2=change=>{setFault(null);setSettings(old=>({...old,...change}))};
const found=measured(picture,settings);const{orientation}=found;const layout=orientation===ours?board2.layout:new Layout(
{orientation,columns:1,rows:1});const backdrop=aligned(picture,found,layout,orientation===ours?laid:void 0);const ready=settings.
by==="width"||settings.marks.length>1;const edges=laid&&orientation===ours?[...battle2.edges.values()]:[];const lay=async event=>{
if(!isValid(event))return;const same2=laid&&orientation===ours&&Object.entries(laid).every(([key,was])=>isNear(was,Object(
backdrop)[key]));tried.add(backdrop.picture);const answer=same2?null:await client2.attempt({do:"backdrop",backdrop,orientation});
if(answer?.ok===false)return setFault(answer.error);onClose()};const onMark=(at,which)=>set2({marks:marked(settings,at,which)});
const here=!!laid||!battle2.tokens.size||!!prepBattle.id;return html`<${MapForm}><${Preview} scene=${{backdrop,layout,edges,
marks:settings.marks}} onMark=${onMark}>
    <${Alignment} picture=${picture} settings=${settings} onSet=${set2} />
    <p role="status"><b>${sizeOf(backdrop)}</b>${found.turn!==0&&settings.by==="marks"&&`, turned ${Math.abs(found.turn).
toFixed(1)}°`}${found.width_ft===widthInName(picture,fileName)&&", as the file’s name says"}</p>
    <${Fault} fault=${fault} />
    <button type="button" class=${here?"primary":""} disabled=${!ready} onClick=${lay}>${laid?"Save":"Use in this battle"}</button>
    ${!laid&&html`<${AsNewBattle} client=${client2} name=${name} map=${{backdrop,orientation}} ready=${ready} first=${!here} onClose=${onClose} />`}
  <//><//>`}var isNear=(a,b)=>typeof a==="number"?Math.abs(a-Number(b))<.01:`${a}`===`${b}`;function PlanForm({client:client2,
plan:{frame,columns,rows,edges,doors,notes},name,onClose}){const orientation="pointy";const scene={backdrop:frame,layout:new Layout(
{orientation,columns,rows}),edges,marks:[]};const walls=edges.filter(({kind})=>kind==="wall").length;const map={orientation,
columns,rows,edges,backdrop:frame.picture?frame:null};return html`<${MapForm}><${Preview} scene=${scene}>
    <p role="status"><b>${sizeOf(frame)}</b>, ${columns} × ${rows} hexes, with ${walls.toLocaleString("en")} ${walls===
1?"edge":"edges"} of wall and ${doors} ${doors===1?"door":"doors"}.</p>
    <p class="quiet">Walls follow the nearest hex edges, and leave no gap. The Walls tool changes them later.</p>
    <${Notes} notes=${notes.map(text=>({text,tone:"warning"}))} />
    <${AsNewBattle} client=${client2} name=${name} map=${map} first onClose=${onClose} />
  <//><//>`}function MapImport({file,...props}){const{progress,uploaded,error}=useUpload(file);const{doing,share:share2}=progress;
return html`<${Dialog} title=${file.name} onClose=${props.onClose}>
    ${!uploaded&&!error&&html`<label class="map-progress">${doing}…<progress ...${share2===null?{key:"waiting"}:{value:share2}} /></label>`}
    ${uploaded?.picture&&html`<${ImageForm} ...${props} ...${uploaded} fileName=${file.name} />`}
    ${uploaded?.plan&&html`<${PlanForm} ...${props} ...${uploaded} />`}
    <${Fault} fault=${error?`Cannot use ${file.name}: ${error}`:null} />
  <//>`}function Realign({laid,...props}){return html`<${Dialog} title="Line up the hexes" onClose=${props.onClose}><${ImageForm} ...${props} picture=${laid} laid=${laid} name="" /><//>`}var DIALOGS2={battle:BattleImport,map:MapImport,creatures:CreatureImport};var PICTURE=/^(.PNG|\xff\xd8\xff|RIFF....WEBP|GIF8|....ftyp|II\*\0|MM\0\*)/s;
var SAMPLE=4e5;var queue2=Object.assign(new Observable,{waiting:[],hovering:false});async function lettersOf(part){return Array.
from(new Uint8Array(await part.arrayBuffer()),byte=>String.fromCharCode(byte)).join("")}async function kindOf2(file){const[
head,tail]=await Promise.all([file.slice(0,SAMPLE),file.slice(-SAMPLE)].map(lettersOf));if(PICTURE.test(head))return"map";
if(head.startsWith("PK"))return(head+tail).includes("battle.json")?"battle":"creatures";const text=(head+tail).replaceAll(
"\0","");if(!/^[^\w[]*\{/.test(text))return"creatures";if(/"(pixels_per_grid|line_of_sight|map_origin)"\s*:/i.test(text))
return"map";return/"(map|format)"\s*:/i.test(text)?"battle":"creatures"}async function importFile(file){const kind=file?
await kindOf2(file).catch(()=>"creatures"):"creatures";queue2.waiting.push({file,kind});queue2.changed()}function listenForFiles(){
const hasFiles=event=>!!event.dataTransfer?.types.includes("Files");const hover=hovering=>hovering===queue2.hovering||Object.
assign(queue2,{hovering}).changed();const take=async(event,data)=>{const files=[...data?.files??[]];if(!files.length||event.
defaultPrevented)return;event.preventDefault();for(const file of files)await importFile(file)};addEventListener("dragove\
r",event=>{if(!hasFiles(event))return;event.preventDefault();hover(true)});addEventListener("dragleave",event=>event.relatedTarget||
hover(false));addEventListener("drop",event=>{hover(false);take(event,event.dataTransfer)});addEventListener("paste",event=>event.
clipboardData?.getData("text")||take(event,event.clipboardData))}function FileImport({client:client2,board:board2}){useWatching(
queue2);useEffect13(listenForFiles,[]);const[queued]=queue2.waiting;const next=()=>{queue2.waiting=queue2.waiting.filter(
one=>one!==queued);queue2.changed()};return html`${queue2.hovering&&html`<p class="drop-here"><${Icon} name="upload" />Drop a map, a roster, monsters or a battle</p>`}
    ${queued&&html`<${DIALOGS2[queued.kind]} key=${queued} client=${client2} board=${board2} file=${queued.file} onClose=${next} />`}`}import{useEffect as useEffect15,useState as useState17}from"preact/hooks";import{useEffect as useEffect14,useState as useState16}from"preact/hooks";var COMPARED={same:"The same as in your battles now.",changed:"It differs from the one in your battles now.",missing:"It\
 is not among your battles now."};var MAX_NAMES2=8;var dateAndTime=time=>new Date(time).toLocaleString(void 0,{dateStyle:"\
medium",timeStyle:"short"});async function callBackups(method,path=""){try{return await(await fetch(`${location.pathname}\
/backups${path}`,{method})).json()}catch{return{error:"The server did not answer. Check whether that went through."}}}var someOf2=names=>names.
slice(0,MAX_NAMES2).join(", ")+(names.length>MAX_NAMES2?` and ${names.length-MAX_NAMES2} more`:"");function CopyButton({
path,label,done,onFault}){const[state,setState]=useState16("ready");const take=async()=>{setState("busy");const{error}=await callBackups(
"POST",path);setState(error?"ready":"done");onFault(error??null)};if(state==="done")return html`<b role="status">${done}</b>`;
return html`<button type="button" disabled=${state==="busy"} onClick=${take}>${state==="busy"?"Copying…":label}</button>`}
function Battle2({number,battle:battle2,onFault}){const{id,name,round,began,actions,creatures:creatures2,live,deleted,now}=battle2;
const path=`/${number}/battles/${id}`;const facts=[`Round ${round}`,`${actions.toLocaleString()} ${actions===1?"action":
"actions"}`,`begun ${dateAndTime(began)}`,live&&"on the table",deleted&&"deleted"];return html`<li aria-label=${name}>
    <${LoadedThumbnail} load=${async()=>(await callBackups("GET",path)).patch} />
    <span class="about">
      <b>${name}</b>
      <span class="quiet">${facts.filter(Boolean).join(" · ")}</span>
      <span class="quiet">${someOf2(creatures2.map(([kind,count])=>count>1?`${kind} × ${count}`:kind))||"No creatures"}</span>
      <span>${COMPARED[now]}</span>
    </span>
    <${CopyButton} path=${path} label="Add to my battles" done="Added to your battles" onFault=${onFault} />
  </li>`}function BackupContents({number,onBack}){const[{battles,lost_creatures:lost=[],error},setContents]=useState16({});
const[fault,setFault]=useState16(null);useEffect14(()=>void callBackups("GET",`/${number}`).then(setContents),[number]);
return html`<div class="backup-contents">
    <div class="backups-bar">
      <p class="quiet">What you take is added as a copy, with its history. Nothing that you have now is changed.</p>
      <button type="button" ref=${focusOnce2} onClick=${onBack}><${Icon} name="chevron-left" />All backups</button>
    </div>
    <div class="library-fault"><${Fault} fault=${fault??error??null} /></div>
    ${!battles&&!error&&html`<progress aria-label="Reading the backup" />`}
    <ul class="list">
      ${battles?.map(battle2=>html`<${Battle2} key=${battle2.id} number=${number} battle=${battle2} onFault=${setFault} />`)}
      ${lost.length>0&&html`<li class="own" aria-label="Your own creatures">
        <span class="about"><b>Your own creatures that you no longer have</b><span class="quiet">${someOf2(lost)}</span></span>
        <${CopyButton} path="/${number}/creatures" label="Add to my creatures" done="Added to your creatures" onFault=${setFault} />
      </li>`}
    </ul>
  </div>`}function focusOnce2(button){button?.focus()}var OCCASIONS={automatic:"Automatic","asked-for":"Made by you","before-restoring":"Before a restore","before-upgrading":"\
Before an upgrade",rescued:"Rescued from the table",found:"Left by another program"};var FLAWS={damaged:"Damaged",newer:"\
From a newer Shieldwall",older:"From before the first release"};var when=({made})=>dateAndTime(made);var what=({battle:battle2,
round,flaw})=>flaw?FLAWS[flaw]:`${battle2}, round ${round}`;var megabytes=bytes=>`${Math.max(.1,bytes/2**20).toLocaleString(
void 0,{maximumFractionDigits:1})} MB`;function Row2({backup,busy,onLook,onRestore,onDelete}){const[asking,setAsking]=useState17(
false);const kept=backup.permanent?" · kept until you delete it":"";return html`<li aria-label="Backup ${backup.number}">
    <span class="number quiet">${backup.number}</span>
    <span class="when"><b>${when(backup)}</b><span class="quiet">${OCCASIONS[backup.occasion]}</span></span>
    <span class="what">${what(backup)}<span class="quiet">${megabytes(backup.size)}${kept}</span></span>
    <button type="button" disabled=${!!backup.flaw} onClick=${onLook}>Look inside</button>
    <button type="button" disabled=${!!backup.flaw} aria-expanded=${asking} onClick=${()=>setAsking(!asking)}>${asking?"\
Cancel":"Restore"}</button>
    <${IconButton} icon="trash-2" label="Delete" disabled=${busy} onClick=${onDelete} />
    ${asking&&html`<div class="sure">
      <p>Every battle goes back to that moment, on every screen. What is here now is kept. Links and seats stay as they are.</p>
      <button type="button" class="primary" disabled=${busy} onClick=${onRestore}>Go back to this backup</button>
    </div>`}
  </li>`}function Offer({alarm,backups,busy,act}){const offered=backups.find(({number})=>number===alarm.offered);return html`<section class="backup-offer" aria-label="Damaged data">
    <${Fault} fault=${alarm.text} />
    <p>${offered?html`The newest good backup is from <b>${when(offered)}</b>: ${what(offered)}.`:"There is no good backu\
p from before the damage."}</p>
    <div class="buttons">
      ${offered&&html`<button type="button" class="primary" disabled=${busy} onClick=${()=>act(`/${offered.number}/resto\
re`)}>Restore that backup</button>`}
      <button type="button" disabled=${busy} onClick=${()=>act("/decline")}>Do without a backup</button>
    </div>
  </section>`}function Displaced({alarm,busy,act}){return html`<section class="backup-offer" aria-label="Nothing can be saved">
    <${Fault} fault=${alarm.text} />
    ${alarm.kind==="displaced"&&html`<p>A program that syncs files, such as Dropbox, can do this. Keep the data folder out of its reach. Whatever it left there is kept too.</p>
      <div class="buttons"><button type="button" class="primary" disabled=${busy} onClick=${()=>act("/carry-on")}>Save the table again and carry on</button></div>`}
  </section>`}var NOTICES={damaged:Offer,"set aside":Offer,displaced:Displaced,moved:Displaced,"no backup":null};function Backups({
client:client2,onClose}){const{alarm}=client2.house;const[list,setList]=useState17({});const{folder,backups,next_to_go,error}=list;
const[fault,setFault]=useState17(null);const[busy,setBusy]=useState17(false);const[inside,setInside]=useState17(null);useEffect15(
()=>void(busy||callBackups("GET").then(setList)),[busy,alarm?.text]);useEffect15(()=>setInside(null),[alarm?.kind]);const post=async path=>{
setBusy(true);const{error:error2}=await callBackups("POST",path);setBusy(false);setFault(error2??null);return!error2};const act=async path=>{
if(!await post(path))return;onClose();if(path.endsWith("restore"))client2.say("The backup is restored.");if(path.endsWith(
"carry-on"))client2.say("The table is saved again, and play can go on.")};const backUp=async()=>{const oldest=backups?.find(
({number})=>number===next_to_go);const text=oldest&&`It takes the place of the oldest that you made, from ${when(oldest)}\
: ${what(oldest)}.`;if(!text||await confirmed({title:"Make another backup?",text,verb:"Replace the oldest"}))post("")};const remove=async backup=>{
const only=backup.permanent?" It may be the only copy of what was played then.":"";const text=`It is from ${when(backup)}\
: ${what(backup)}.${only} This cannot be undone.`;if(await confirmed({title:`Delete backup ${backup.number}?`,text,verb:"\
Delete it"}))post(`/${backup.number}/delete`)};const Notice=alarm&&NOTICES[alarm.kind];const stopped=!!Notice&&alarm?.kind!==
"set aside";if(inside)return html`<${Dialog} title="Backup ${inside.number}, from ${when(inside)}" onClose=${onClose}>
      <${BackupContents} number=${inside.number} onBack=${()=>setInside(null)} />
    <//>`;return html`<${Dialog} title="Backups" onClose=${onClose}>
    ${Notice&&backups&&html`<${Notice} alarm=${alarm} backups=${backups} busy=${busy} act=${act} />`}
    <div class="backups-bar">
      <p class="quiet">All your battles are backed up every five minutes while you play, and when you stop. Look inside one to take a single battle from it.</p>
      <button type="button" disabled=${busy||stopped} onClick=${backUp}>Back up now</button>
    </div>
    <div class="library-fault"><${Fault} fault=${fault??error??(alarm?.kind==="no backup"?alarm.text:null)} /></div>
    <ul class="list backups">
      ${backups?.map(one=>html`<${Row2} key=${one.number} backup=${one} busy=${busy} onLook=${()=>setInside(one)} onRestore=${()=>act(
`/${one.number}/restore`)} onDelete=${()=>remove(one)} />`)}
    </ul>
    ${folder&&html`<p class="quiet backups-folder">${backups?.length?"They are in":"There are none yet in"} ${folder}</p>`}
  <//>`}function BackupsDialog({client:client2,open:open2,onOpen,onClose}){const{alarm}=client2.house;useEffect15(()=>{if(alarm?.
kind==="no backup")open2||client2.say(alarm.text);else if(alarm)onOpen()},[alarm?.text]);return open2&&html`<${Backups} client=${client2} onClose=${onClose} />`}import{useState as useState20}from"preact/hooks";function Examples({client:client2,examples,onOpened}){const open2=(example,afresh)=>async()=>await client2.order({do:"op\
en_example",example,afresh})&&onOpened();const card=({key,name,about,live})=>html`<div key=${key}>
    <button type="button" aria-current=${live} onClick=${open2(key,false)}>
      <${Thumbnail} client=${client2} peek=${{do:"peek_example",example:key}} /><b>${name}</b> <span class="quiet">${about}</span>
    </button>
    ${live&&html`<${IconButton} icon="rotate-ccw" label="Start afresh" onClick=${open2(key,true)} />`}
  </div>`;return html`<nav class="examples" aria-label="Examples"><h3>Examples</h3><div>${examples.map(card)}</div></nav>`}import{useState as useState19}from"preact/hooks";import{useEffect as useEffect16,useLayoutEffect as useLayoutEffect7,useRef as useRef8}from"preact/hooks";import{useState as useState18}from"preact/hooks";var LISTED_FIRST="dead left dying down stable bound pinned incapacitated hanging staggered".split(" ");var placeOf2=name=>LISTED_FIRST.
includes(name)?LISTED_FIRST.indexOf(name):LISTED_FIRST.length+boot.conditions[name].rank;function conditionsOf({conditions,
staggered_until}){return conditions.filter(name=>!(name==="down"&&conditions.includes("dying"))).sort((a,b)=>placeOf2(a)-
placeOf2(b)).map(name=>{const label=boot.conditions[name].label??name;return name==="staggered"&&staggered_until?`${label}\
 until round ${staggered_until}`:label})}function stateOf(token){const{hp,max_hp,temp_hp,wounds,exhaustion,death_saves,hit_dice,
weapon,conditions}=token;const hidden=token.fogged?"under fog":token.hidden&&"hidden";const living=[...conditionsOf(token),
token.holds_door&&"holding the door",death_saves&&`death saves: ${death_saves[0]} made, ${death_saves[1]} failed`,temp_hp&&
`${temp_hp} temporary`,wounds&&`${wounds[0]}/${wounds[1]} wounds`,exhaustion&&`exhaustion ${exhaustion}`,hit_dice&&`${hit_dice[0]}\
/${hit_dice[1]} hit dice`];const points=hp!==void 0&&`${hp}/${max_hp} ${token.vigor?"vigor":"hp"}`.replace("-","−");const parts=conditions.
includes("dead")?["dead",hidden]:[...living,hidden,weapon];return[points,...parts].filter(Boolean).join(" · ")}function Holds({
battle:battle2,token}){const holders=(token.holds??[]).flatMap(({by})=>battle2.tokens.get(by)??[]);const held=[...battle2.
tokens.values()].filter(({holds})=>holds?.some(({by})=>by===token.id));const said=(lead2,others,controlWith)=>{const names=others.
some(controlWith)?others.map(other=>`${other.name} (${controlWith(other)})`):byKind(others).map(nameOfBand);return others.
length>0&&html`<span>${lead2} <b>${names.join(", ")}</b></span>`};const control=(holder,victim)=>victim.holds?.find(({by})=>by===
holder.id)?.control??0;return holders.length+held.length>0&&html`<p class="figures">${said("Held by",holders,other=>control(
other,token))}${said("Holds",held,other=>control(token,other))}</p>`}var COMPASS=["east","south-east","south","south-west","west","north-west","north","north-east"];var compass=angle=>COMPASS.
at(Math.round(angle/(Math.PI/4))%COMPASS.length)??"";var sentences=(...parts)=>parts.flatMap(part=>part?capital(part.replaceAll(
" · ",", ")).replace(/[^.!?…]$/,"$&."):[]).join(" ");function hurtOf({hp,health,conditions}){if(hp!==void 0||health>=
1||conditions.includes("down"))return"";return health>.5?"hurt":"badly hurt"}function creatureInWords(battle2,token){const[
mount2,formation]=[battle2.tokens.get(token.rides??""),battle2.formations.get(token.formation??"")];const parts=[token.name,
token.side,mount2&&`on ${mount2.name}`,formation&&`in ${formation.name}`,hurtOf(token),stateOf(token),...(token.notes??[]).
map(({text})=>text)];return parts.filter(Boolean).join(", ")}function doorInWords(battle2,door){const{open:open2,burst,locked,
barred,secret,gate}=door;const leaves=new Set(edgesOf(battle2,door).map(({between:between2})=>edgeKey(between2)));const held=battle2.
present.some(({holds_door})=>holds_door&&leaves.has(edgeKey(holds_door)));const states=[burst?"burst":open2&&"open",locked&&
"locked",barred&&"barred",held&&"held"];return`${states.filter(Boolean).join(", ")||"shut"} ${secret?"secret ":""}${gate??
"door"}`}function sideInWords(battle2,layout,hex,side){const beyond=step(hex,side);const edge2=battle2.edges.get(edgeKey(
[hex,beyond]));if(edge2)return edge2.kind==="door"?doorInWords(battle2,edge2):edge2.kind;if(layout.contains(beyond)&&(battle2.
isDark(hex)||battle2.isDark(beyond)))return battle2.isDark(hex)?null:"fog";const[here,there]=[hex,beyond].map(one=>battle2.
grounds.get(hexKey(one))?.elevation_ft??0);if(!layout.contains(beyond)||Math.abs(there-here)<=(battle2.setting?.step_ft??
0))return null;return`${Math.abs(there-here)} foot ${there<here?"drop":"cliff"}`}function wayFrom(layout,hex,{at,name}){
const far=hexesBetween(at,hex);const[from,to]=[layout.centre(at),layout.centre(hex)];return distance(from,to)>0&&`${far}\
 ${far>1?"hexes":"hex"} ${compass(bearing(from,to))} of ${name}`}function hexInWords(battle2,layout,hex,{from,side}){const{
elevation_ft:feet=0,solid,water,difficult,surface,label}=battle2.grounds.get(hexKey(hex))??{};const ground=[battle2.fog?.
covers(hex)&&"under fog",solid&&(difficult?"a tree":surface==="wood"&&!water?"a counter":"solid rock"),water&&"deep wate\
r",difficult&&!solid&&"difficult ground",feet&&`${Math.abs(feet)} feet ${feet<0?"down":"up"}`].filter(Boolean);const here=battle2.
creaturesAt(hex).map(token=>creatureInWords(battle2,token));const sides=new Map;for(const way of SIX){const what2=sideInWords(
battle2,layout,hex,way);if(what2)sides.set(what2,[...sides.get(what2)??[],compass(layout.angle(way))])}return sentences(
side!==void 0&&`${compass(layout.angle(side))} side: ${sideInWords(battle2,layout,hex,side)??"open"}`,...here,ground.join(
", ")||!here.length&&"empty",label&&`${label.secret?"secret ":""}label: ${label.text}`,from&&wayFrom(layout,hex,from),...[
...sides].map(([what2,ways])=>`${what2} to the ${ways.join(", ")}`),`hex ${hex.join(", ")}`)}function previewInWords({title,
refusal,odds,fates=[],after,notes,verb,quick},pinned){if(refusal)return sentences(title,refusal);return sentences(title,
odds&&(odds.band?`${odds.band} ${odds.needs}`:`${odds.percent}%, ${odds.needs}`),fates.map(({label,percent:percent2,band})=>`${label}\
 ${band??`${percent2}%`}`).join(", "),...after.map(({label,value})=>`${label}: ${value}`),...notes.filter(({planned})=>!planned).
map(({text})=>text),pinned&&!quick&&`Enter: ${verb}`)}var menuInWords=menu=>menu.length>1?`Keys: ${menu.slice(0,9).map(({
label},place)=>`${place+1}, ${label}`).join("; ")}.`:"";var entryInWords=({sentence,summary})=>sentences(sentence.map(part=>typeof part===
"string"?part:part.name).join(""),summary);function promptInWords({title,waiting_for,rolls,offers}){const isOwn=({owner})=>boot.
role!=="gm"||!owner;const[offer,...more]=offers.filter(isOwn);if(offer)return sentences(title,offer.label,more.length&&`\
and ${more.length} more`,"Tab goes to the choices");return sentences(title,rolls.some(isOwn)?"type the dice":waiting_for)}var NUDGE2={x:.003,y:.007};function pointsAlong(from,to){const steps=Math.ceil(distance(from,to)*4)||1;return Array.from(
{length:steps+1},(_,index)=>between(from,to,index/steps))}function hexLine(layout,from,to){const length=hexesBetween(from,
to);return Array.from({length:length+1},(_,index)=>{const{x,y}=between(layout.centre(from),layout.centre(to),index/(length||
1));return layout.hexAt({x:x+NUDGE2.x,y:y+NUDGE2.y})})}function hexBlock(layout,from,to){const[a,b]=[layout.placeOf(from),
layout.placeOf(to)];const[columns,rows]=[layout.columns,layout.rows].map((most,axis)=>{const first=Math.max(0,Math.min(a[axis],
b[axis]));const last=Math.min(most-1,Math.max(a[axis],b[axis]));return Array.from({length:last-first+1},(_,index)=>first+
index)});return rows.flatMap(row=>columns.map(column=>layout.hexOf(column,row)))}function widened(layout,hexes,radius){const near=hexes.
flatMap(hex=>hexesAround(hex,radius)).filter(hex=>layout.contains(hex));return[...new Map(near.map(hex=>[hexKey(hex),hex])).
values()]}function flood(layout,start,joins,most){const found=layout.contains(start)?[start]:[];const seen=new Set([hexKey(
start)]);for(const hex of found){if(found.length>most)break;for(const next of neighbours(hex)){if(seen.has(hexKey(next))||
!layout.contains(next)||!joins(hex,next))continue;seen.add(hexKey(next));found.push(next)}}return found}function edgesRound(hexes){
const inside=new Set(hexes.map(hexKey));return hexes.flatMap(hex=>SIX.map(side=>[hex,step(hex,side)]).filter(([,out])=>!inside.
has(hexKey(out))))}var cheapest=(points,cost)=>points.reduce((a,b)=>cost(b)<cost(a)?b:a);var cornerAt=(layout,point)=>cheapest(
layout.ends(layout.edgeAt(point)),end=>distance(end,point));function walkOn(layout,corners,point,slack=.05){for(;;){const here=corners[corners.
length-1];const next=cheapest(layout.cornersNextTo(here),end=>distance(end,point));if(distance(next,point)>distance(here,
point)-slack)return;const previous=corners.at(-2);if(previous&&distance(previous,next)<.1)corners.pop();else corners.push(
next)}}function straightRun(layout,from,to){const corners=[cornerAt(layout,from)];for(const{x,y}of pointsAlong(corners[0],
cornerAt(layout,to)))walkOn(layout,corners,{x:x+NUDGE2.x,y:y+NUDGE2.y},1e-9);return corners}function edgesThrough(layout,corners){
const edges=corners.slice(1).map((corner,index)=>layout.edgeAt(between(corners[index],corner,.5)));const spur=edges.length>
2&&[0,1].every(n=>distance(corners[n],corners[edges.length-n])<.1);return spur?edges.slice(1,-1):edges}var MAX_STROKE_HEXES=2e4;var MAX_LIT=2500;function watchShift(board2){let down=false;board2.canvas.addEventListener("poi\
nterdown",({shiftKey})=>down=shiftKey);return({keyed})=>down&&!keyed}var Brush=class extends Observable{shapes=[["brush",
"Brush"],["line","Line"],["box","Box"],["fill","Fill"]];shape="brush";radius=0;wash="rgb(255 194 75 / 0.25)";#stroke=null;#over=null;#lit=[];#shifted;constructor(client2,board2){
super();this.client=client2;this.board=board2;this.#shifted=watchShift(board2);client2.battle.onNews(()=>this.#relight())}lay(_hexes){}joins(from,to){
return!this.client.battle.edges.has(edgeKey([from,to]))}get busy(){return!!this.#stroke}set(change){Object.assign(this,change);
this.#relight();this.changed()}#relight(){if(this.#stroke)return;this.#lit=this.#over?this.#clicked(this.#over,MAX_LIT):
[];this.board.redraw()}#clicked(hex,most){const{layout}=this.board;if(this.shape==="fill")return flood(layout,hex,(from,to)=>this.
joins(from,to),most);return widened(layout,[hex],this.shape==="box"?0:this.radius)}hover(spot){if(!spot)return this.cancel();
if(this.#stroke||sameHex(spot.hex,this.#over??void 0))return;this.#over=spot.hex;const sameFill=this.shape==="fill"&&this.#lit.
some(hex=>sameHex(hex,spot.hex));if(!sameFill)this.#relight()}tap({hex}){this.#finish(this.#clicked(hex,MAX_STROKE_HEXES))}grab(spot){
if(this.shape==="fill")return false;const shape=this.shape==="brush"&&this.#shifted(spot)?"line":this.shape;this.#stroke=
{shape,from:spot.hex,last:spot.point};[this.#lit,this.#over]=[this.#clicked(spot.hex,1),spot.hex];return true}drag({point,
hex}){if(!this.#stroke)return;const[{shape,from,last},{layout}]=[this.#stroke,this.board];this.#stroke.last=point;if(sameHex(
hex,this.#over??void 0))return;this.#over=hex;if(shape==="box")this.#lit=hexBlock(layout,from,hex);else if(shape==="line")
this.#lit=widened(layout,hexLine(layout,from,hex),this.radius);else{const passed=pointsAlong(last,point).map(one=>layout.
hexAt(one));this.#lit=widened(layout,[...this.#lit,...widened(layout,passed,this.radius)],0)}}drop(spot){this.drag(spot);
if(this.#stroke)this.#finish(this.#lit)}#finish(hexes){if(hexes.length>MAX_STROKE_HEXES)this.client.say(`One stroke cove\
rs at most ${MAX_STROKE_HEXES.toLocaleString("en")} hexes. Do it in parts.`);else if(hexes.length)this.lay(hexes);this.cancel()}cancel(){
[this.#stroke,this.#over,this.#lit]=[null,null,[]]}draw(stage){const{layout,pen}=stage;const[wash,over]=[this.wash,this.#over];
stage.inField();if(!over)return;if(this.#stroke?.shape==="box"&&this.#lit.length>MAX_LIT){const[a,b]=[layout.centre(this.#stroke.
from),layout.centre(over)];stroke(pen,line([a,{x:b.x,y:a.y},b,{x:a.x,y:b.y},a]),AMBER,.4)}else highlight(stage,this.#stroke||
this.#lit.length<=MAX_LIT?this.#lit:[over],wash,AMBER,.06)}};var ERASER=.8;var GATE_LB=2e3;var DOOR="door";var WallsTool=class extends Observable{shapes=[["free","Freehand"],["strai\
ght","Straight"],["room","Room"]];shape="free";kind="wall";secret=false;onSides=true;#stroke=null;#edges=[];#chosen=null;#client;#board;#shifted;constructor(client2,board2){
super();this.#client=client2;this.#board=board2;this.#shifted=watchShift(board2);client2.battle.onNews(({another})=>another&&
this.choose(null))}get busy(){return!!this.#stroke}set(change){Object.assign(this,change);this.choose(null)}get battle(){
return this.#client.battle}get door(){const edge2=this.#chosen&&this.#builtOn(this.#chosen);return edge2?.kind==="door"?
edge2:null}choose(edge2,seek=false){this.#chosen=edge2;if(edge2&&seek)this.#board.reveal(edge2,4);this.#board.redraw();this.
changed()}change(change){if(!this.door)return;const{between:_,...door}={...this.door,...change};const edges=edgesOf(this.
battle,this.door).map(({between:between2})=>between2);return this.#client.order({do:"build",edges,...door})}#angleTo(edges,hex){
const{layout}=this.#board;const{posts}=doorwayOf(layout,edges.map(between2=>({between:between2,kind:"door",open:false})));
const[from,to]=posts.length===2?posts:layout.ends(edges[0]);const across=bearing(from,to)+Math.PI/2;const own=bearing(middle(
layout.ends(edges[0])),layout.centre(hex));return Math.cos(across-own)>0?across:across+Math.PI}leavesOf(door){return[door,
...edgesOf(this.battle,door).filter(one=>one!==door)].map(({between:between2})=>between2)}sideOf(door,hex){return compass(
this.#angleTo(this.leavesOf(door),hex))}likelyInside(edges){const{layout,battle:battle2}=this.#board;const party=battle2.
present.filter(({side})=>side===battle2.setting?.party).map(({at})=>at);const[first,second]=edges[0];if(!party.length)return second;
const toParty=bearing(middle(edges.flatMap(edge2=>layout.ends(edge2))),middle(layout.centres(party)));return Math.cos(toParty-
this.#angleTo(edges,first))>0?first:second}asGate(edges,inside){const taken=new Set([...this.battle.edges.values()].map(
({gate:gate2})=>gate2));const name=`${capital(compass(this.#angleTo(edges,inside)-Math.PI))} Gate`;let gate=name;for(let number=2;taken.
has(gate);number++)gate=`${name} ${number}`;return{gate,inside,strength_lb:GATE_LB}}async#build(edges){const{kind}=this;
const built=kind==="gate"?{kind:DOOR,...this.asGate(edges,this.likelyInside(edges))}:{kind};const isDoor=built.kind===DOOR;
const done=await this.#client.order({do:"build",edges,...built,...isDoor&&{secret:this.secret}});if(done)this.choose(isDoor?
edges[0]:null)}#builtOn(edge2){return this.#client.battle.edges.get(edgeKey(edge2))}hover(spot){const{layout}=this.#board;
if(!spot)this.cancel();else if(!this.#stroke)this.#edges=layout.contains(spot.hex)?[layout.edgeAt(spot.point)]:[]}tap({point}){
const edge2=this.#board.layout.edgeAt(point);const[there,{door}]=[this.#builtOn(edge2),this];if(there?.kind!=="door"||this.
kind!=="door"&&this.kind!=="gate")this.#build([edge2]);else if(!door||!edgesOf(this.battle,door).includes(there))this.choose(
edge2);else this.change({open:!door.open,burst:false,locked:false,barred:false})}grab(spot){const straight=this.kind==="\
gate"||this.shape==="free"&&this.#shifted(spot);const shape=straight?"straight":this.shape;this.#stroke={shape,from:spot,
last:spot.point,corners:[cornerAt(this.#board.layout,spot.point)]};this.#edges=[];return true}drag(spot){if(!this.#stroke)
return;const{layout}=this.#board;const edges=this.kind?this.#drawn(this.#stroke,spot):this.#erased(this.#stroke,spot);const distinct=new Map(
edges.map(edge2=>[edgeKey(edge2),edge2]));this.#edges=[...distinct.values()].filter(edge2=>edge2.some(hex=>layout.contains(
hex)));this.#stroke.last=spot.point}#drawn({shape,from,last,corners},{point,hex}){const{layout}=this.#board;if(shape==="\
free")for(const one of pointsAlong(last,point))walkOn(layout,corners,one);const edges=shape==="room"?edgesRound(hexBlock(
layout,from.hex,hex)):edgesThrough(layout,shape==="free"?corners:straightRun(layout,from.point,point));return edges.filter(
edge2=>this.kind==="gate"||this.#builtOn(edge2)?.kind!=="door")}#erased({shape,from,last},{point,hex}){const{layout,battle:battle2}=this.#board;
if(shape==="room"){const inside=new Set(hexBlock(layout,from.hex,hex).map(hexKey));const built=[...battle2.edges.values()].
map(({between:between2})=>between2);return built.filter(edge2=>edge2.some(one=>inside.has(hexKey(one))))}const rubbed=pointsAlong(
shape==="free"?last:from.point,point).flatMap(one=>{const under=layout.hexAt(one);const sides=SIX.map(side=>[under,step(
under,side)]);return sides.filter(edge2=>this.#builtOn(edge2)&&distance(middle(layout.ends(edge2)),one)<ERASER)});return shape===
"free"?[...this.#edges,...rubbed]:rubbed}drop(spot){this.drag(spot);if(this.#stroke&&this.#edges.length)this.#build(this.#edges);
this.cancel()}cancel(){[this.#stroke,this.#edges]=[null,[]]}draw(stage){const[{pen,layout},{kind}]=[stage,this];const glow=new Path2D;
for(const edge2 of this.#edges)layout.traceEdge(glow,edge2);stage.inField();stroke(pen,glow,kind?AMBER:DANGER,.38);const gate=kind===
"gate"?"new":void 0;const built=this.#edges.map(between2=>({between:between2,kind:kind==="gate"?DOOR:kind,open:false,gate}));
if(kind)paintBuilt(pen,layout,built);if(this.door)this.#drawChosen(stage,this.door)}#drawChosen({pen,layout,labels,battle:battle2},door){
const edges=edgesOf(battle2,door);const{span,heart,inward}=doorwayOf(layout,edges);stroke(pen,span,"rgb(255 255 255 / 0.\
55)",.8);paintBuilt(pen,layout,edges);if(!door.inside)return;const tip2=toward(heart,inward,1.05);stroke(pen,line([toward(
tip2,inward+2.4,.4),tip2,toward(tip2,inward-2.4,.4)]),AMBER,.14);labels.add("inside",[toward(heart,inward,2)],{pill:AMBER,
size:.85})}};var DOOR_LB=200;var MAX_LB=1e6;var KINDS=[["plain","Plain"],["stuck","Stuck 200"],["barred","Barred 600"],["gate","Gate \
2,000"]];var STATES=[["shut","Shut"],["open","Open"],["burst","Burst"]];var SHUT2={open:false,burst:false};function kindOf3({
strength_lb,locked,barred,inside,gate}){if(gate&&strength_lb===GATE_LB)return"gate";if(strength_lb!==DOOR_LB)return null;
if(barred)return"barred";return locked?inside?null:"stuck":"plain"}function Typed({tool,door}){const[name,setName]=useState18(
door.gate??"");const[strength,setStrength]=useState18(door.strength_lb);const send2=event=>{const[gate,strength_lb]=[name.
trim()||void 0,Number(strength)];if(goToFault(inputOf(event).closest("form"))||gate===door.gate&&strength_lb===door.strength_lb)
return;tool.change({gate,strength_lb})};return html`<form class="fields" onChange=${send2}>
    <${Field} label="Gate’s name" maxlength="100" placeholder="None" value=${name} onSet=${setName} />
    <${IntegerField} label="Strength, lb" value=${strength} least=${0} most=${MAX_LB} onSet=${setStrength} />
  </form>`}function DoorForm({tool,door}){const inside=door.inside??tool.likelyInside(tool.leavesOf(door));const ready={
plain:{strength_lb:DOOR_LB,locked:false,barred:false},stuck:{...SHUT2,strength_lb:DOOR_LB,locked:true,barred:false,inside:void 0},
barred:{...SHUT2,strength_lb:DOOR_LB,locked:false,barred:true,inside},gate:door.gate?{strength_lb:GATE_LB}:tool.asGate([
door.between],inside)};const setState=state=>tool.change(state==="shut"?SHUT2:{open:true,burst:state==="burst",locked:false,
barred:false});const tick=flag=>{const set2=on=>tool.change({[flag]:on,...on&&SHUT2,...on&&flag!=="secret"&&{inside}});return html`<${Tick} label=${capital(
flag)} checked=${!!door[flag]} onChange=${set2} />`};const sides=[...door.between.map((hex,side)=>[side,capital(tool.sideOf(
door,hex))]),[-1,"Neither"]];const marked2=door.between.findIndex(hex=>sameHex(hex,door.inside));return html`<div class="door-form" role="group" aria-label=${door.
gate??"This door"}>
    <header><h3>${door.gate??"This door"}</h3>
      ${door.secret&&html`<button type="button" onClick=${()=>tool.change({secret:false})}><${Icon} name="eye" />Mark found</button>`}
      <${IconButton} icon="x" label="Done with this door" onClick=${()=>tool.choose(null)} />
    </header>
    <div class="joined"><${Choice} label="Ready choices" options=${KINDS} value=${kindOf3(door)} onPick=${kind=>tool.change(
ready[kind])} /></div>
    <div class="joined"><${Choice} label="State" options=${STATES} value=${door.burst?"burst":door.open?"open":"shut"} onPick=${setState} /></div>
    <div class="ticks">${tick("locked")}${tick("barred")}${tick("secret")}</div>
    <div class="joined labelled">Inside<${Choice} label="Inside" options=${sides} value=${marked2} onPick=${side=>tool.change(
{inside:door.between[side]})} /></div>
    <${Typed} key=${`${edgeKey(door.between)} ${door.gate} ${door.strength_lb}`} tool=${tool} door=${door} />
    <p class="quiet">Only those inside can lock it or bar it. A bar adds 400 lb.</p>
  </div>`}function DoorList({tool,edges}){const listed=[...edges].filter(({gate,secret})=>gate||secret);const doors=[...new Map(
listed.map(edge2=>[edge2.gate??edgeKey(edge2.between),edge2])).values()];const nameOf5=({gate,between:between2})=>gate??
`Door at ${between2[0].join(", ")}`;return doors.length>0&&html`<ul class="signs" aria-label="Gates and secret doors">
    ${doors.map(door=>html`<li><button type="button" onClick=${()=>tool.choose(door.between,true)}>${door.secret&&html`<${Icon} name="eye-off" /><span class="unseen">Secret: </span>`}<span class="name">${nameOf5(
door)}</span></button></li>`)}
  </ul>`}var SIDES=["left","right","top","bottom"];var NONE={left:0,top:0,right:0,bottom:0};var OUTWARD={left:-1,top:-1,right:1,bottom:1};
var[GRIP,KNOB]=[26,8];var MARGIN3=.12;var axisOf=side=>side==="left"||side==="right"?"x":"y";var ResizeTool=class extends Observable{by=NONE;fault=null;#held=null;#client;#board;constructor(client2,board2){
super();this.#client=client2;this.#board=board2}get busy(){return!!this.#held||SIDES.some(side=>this.by[side])}get#numbers(){
const whole=side=>Number.isInteger(this.by[side])?Number(this.by[side]):0;return{left:whole("left"),top:whole("top"),right:whole(
"right"),bottom:whole("bottom")}}get size(){const[{columns,rows},{left,top,right,bottom}]=[this.#board.layout,this.#numbers];
return[columns+left+right,rows+top+bottom].map(count=>Math.max(0,count))}get#bounds(){const[{bounds,pitch},by]=[this.#board.
layout,this.#numbers];for(const side of SIDES)bounds[side]+=OUTWARD[side]*by[side]*pitch[axisOf(side)];bounds.right=Math.
max(bounds.left,bounds.right);bounds.bottom=Math.max(bounds.top,bounds.bottom);return bounds}showWholeField(){const[board2,
now,next]=[this.#board,this.#board.layout.bounds,this.#bounds];const both={...now};for(const side of SIDES)both[side]=(OUTWARD[side]>
0?Math.max:Math.min)(now[side],next[side]);if(within(grown(both,2),board2.camera.view))return;const box=grown(both,2+MARGIN3*
Math.max(both.right-both.left,both.bottom-both.top));board2.steer(()=>board2.camera.centreOn(box,board2.camera.scaleFor(
box)))}set(change){[this.by,this.fault]=[{...this.by,...change},null];this.#board.redraw();this.changed()}async resize(){
const answer=await this.#client.attempt({do:"resize",...this.#numbers});if(answer.ok)this.cancel();else this.fault=answer.
error;this.showWholeField();this.changed()}#sidesAt(point){const[bounds,grip]=[this.#bounds,Math.max(1.2,GRIP/this.#board.
camera.scale)];const{x,y}=point;if(!within({left:x,right:x,top:y,bottom:y},grown(bounds,grip)))return[];const off=side=>Math.
abs(point[axisOf(side)]-bounds[side]);const nearer=[off("left")<off("right")?"left":"right",off("top")<off("bottom")?"to\
p":"bottom"];return nearer.filter(side=>off(side)<grip)}hover(spot){const sides=spot?this.#sidesAt(spot.point):[];const cursor=sides.
length>1?"move":axisOf(sides[0])==="x"?"ew-resize":"ns-resize";this.#board.canvas.style.cursor=sides.length?cursor:""}grab({
point}){const[sides,{pitch},from]=[this.#sidesAt(point),this.#board.layout,{...point}];for(const side of sides)from[axisOf(
side)]-=OUTWARD[side]*this.#numbers[side]*pitch[axisOf(side)];this.#held=sides.length?{sides,from}:null;return!!this.#held}drag({
point}){if(!this.#held)return;const[{sides,from},{pitch}]=[this.#held,this.#board.layout];for(const side of sides){const axis=axisOf(
side);this.set({[side]:Math.round(OUTWARD[side]*(point[axis]-from[axis])/pitch[axis])+0})}}drop(spot){this.drag(spot);this.#held=
null;if(this.busy)this.resize()}cancel(){this.#held=null;this.set(NONE)}draw(stage){const{pen,layout,camera}=stage;const[
now,next,pixel]=[layout.bounds,this.#bounds,1/camera.scale];stage.inField();const differences=[[next,now,"rgb(155 231 16\
1 / 0.22)"],[now,next,"rgb(224 50 43 / 0.38)"]];for(const[box,without,colour]of differences){pen.save();pen.clip(rectangle(
box));pen.fillStyle=colour;pen.fill(rectangle(without,rectangle(box)),"evenodd");pen.restore()}stroke(pen,rectangle(next),
AMBER,2*pixel,[8*pixel,7*pixel]);const[knobs,x,y]=[new Path2D,(next.left+next.right)/2,(next.top+next.bottom)/2];for(const side of SIDES)
disc({x,y,[axisOf(side)]:next[side]},KNOB*pixel,knobs);fill(pen,knobs,AMBER);stroke(pen,knobs,INK,2*pixel)}};var SURFACES=["grass","dirt","stone","sand","snow","wood"];var FEATURES=[["height","Height"],["difficult","Difficult"],[
"water","Deep water"],["solid","Solid rock"],["tree","Tree"],["clear","Clear"]];var SWATCHES=Object.entries(GROUNDS).filter(
([name])=>SURFACES.includes(name)).map(([name,rgb])=>[name,html`<span class="swatch" style=${{background:css(rgb)}} />${capital(
name)}`]);var HEIGHTS2=[-60,-30,-10,0,5,10,30].map(feet=>[feet,feet>0?`+${feet}`:`${feet}`.replace("-","−")]);var PAINTING={
brush:"Drag to paint, with Shift for a straight line. The right button, or two fingers, pans.",line:"Drag from one end t\
o the other.",box:"Drag from corner to corner.",fill:"Click to paint all the like ground that joins a hex, as far as any\
 wall or door."};var BUILDING={free:"Click an edge, or drag along several, with Shift for a straight run.",straight:"Dra\
g from one end to the other.",room:"Drag from one corner hex to the opposite one.",door:"Click an edge for a door. Click\
 a door to lock it or bar it, and again to open or shut it.",gate:"Drag from one gatepost to the other, across a gap or \
along a wall. Click a gate to change it."};var MAX_ADDED=499;function PlaceCard(){return html`<section class="card"><h2>Place</h2><p class="quiet">Drag anyone anywhere, or click a creature and then a hex. It costs no move. To move several at once, use Select.</p></section>`}
function BrushChoice({tool}){const widths=[[0,"1 hex"],[1,"3 wide"],[2,"5 wide"]];return html`<div class="joined"><${Choice} label="Shape" options=${tool.
shapes} value=${tool.shape} onPick=${shape=>tool.set({shape})} /></div>
    ${["brush","line"].includes(tool.shape)&&html`<div class="joined"><${Choice} label="Width" options=${widths} value=${tool.
radius} onPick=${radius=>tool.set({radius})} /></div>`}`}function GroundCard({tool,tabs}){useWatching(tool);const type=event=>Number.
isFinite(inputOf(event).valueAsNumber)&&tool.set({feet:inputOf(event).valueAsNumber});return html`<section class="card landscape" aria-label="Paint the ground">${tabs}
    <div class="paints"><${Choice} label="Paint with" options=${[...FEATURES,...SWATCHES]} value=${tool.paint} onPick=${paint3=>tool.
set({paint:paint3})} /></div>
    <${BrushChoice} tool=${tool} />
    ${tool.paint==="height"&&html`
      <label class="field beside">Height, ft. Over 5 is a cliff<input type="number" min="-100000" max="100000" value=${tool.
feet} onInput=${type} /></label>
      <div class="joined"><${Choice} label="Common heights" options=${HEIGHTS2} value=${tool.feet} onPick=${feet=>tool.set(
{feet})} /></div>`}
    <p class="quiet">${PAINTING[tool.shape]}</p>
  </section>`}function WallsCard({tool}){useWatching(tool,tool.battle);const{kind,door,shape}=tool;const opens=kind==="d\
oor"||kind==="gate";const kinds=[...named(["wall","door","gate","parapet"]),[null,"Erase"]];const shapes=html`<div class="joined"><${Choice} label="Shape" options=${tool.
shapes} value=${shape} onPick=${picked=>tool.set({shape:picked})} /></div>`;return html`<section class="card landscape"><h2>Walls and doors</h2>
    <div class="joined"><${Choice} label="Build" options=${kinds} value=${kind} onPick=${picked=>tool.set({kind:picked})} /></div>
    ${door?html`<${DoorForm} tool=${tool} door=${door} />`:html`${kind!=="gate"&&shapes}
      ${opens&&html`<${Tick} label="Draw it secret" checked=${tool.secret} onChange=${secret=>tool.set({secret})} />`}
      <p class="quiet">${BUILDING[opens?kind:shape]}</p>
      <${DoorList} tool=${tool} edges=${tool.battle.edges.values()} />`}
  </section>`}function LabelForm({tool}){const input=useRef8(null);useLayoutEffect7(()=>input.current?.focus(),[tool.at]);
const leave=event=>{if(event.key!=="Escape")return;event.preventDefault();tool.cancel()};return html`<form onSubmit=${()=>void tool.
write()} onKeyDown=${leave}>
    <label class="field">Label<input ref=${input} maxlength="60" autocomplete="off" value=${tool.text} onInput=${event=>tool.
set({text:inputOf(event).value})} /></label>
    <div class="buttons">
      <${Tick} label="Secret" checked=${tool.secret} onChange=${secret=>tool.set({secret})} />
      ${tool.label&&html`<button type="button" onClick=${()=>tool.write("")}><${Icon} name="trash-2" />Remove</button>`}
      <button class="primary">Save</button>
    </div>
  </form>`}function LabelCard({tool,client:client2,tabs}){useWatching(tool,client2.battle);useEffect16(()=>()=>void(tool.
at&&tool.write()),[]);const mapLabels=[...tool.mapLabels].sort((a,b)=>a.label.text.localeCompare(b.label.text,void 0,{numeric:true}));
const list=html`<ul class="signs" aria-label="Labels on the map">
    ${mapLabels.map(({at,label})=>html`<li><button type="button" onClick=${()=>tool.open(at)}>${label.secret&&html`<${Icon} name="eye-off" /><span class="unseen">Secret: </span>`}<span class="name">${label.
text}</span></button></li>`)}
  </ul>`;return html`<section class="card landscape" aria-label="Labels">${tabs}
    ${tool.at?html`<${LabelForm} tool=${tool} />`:mapLabels.length>0&&list}
    <p class="quiet">${tool.at?"Only you see a secret label.":"Click a hex to write on it, or a label to change it. Drag\
 a label to move it."}</p>
  </section>`}function SizeCard({tool,client:client2,tabs}){useWatching(tool,client2.battle);useEffect16(()=>{tool.showWholeField();
return()=>tool.cancel()},[]);const resize=event=>{if(!goToFault(inputOf(event)))tool.resize()};const setter=side=>by=>{tool.
set({[side]:by});tool.showWholeField()};const{columns,rows}=client2.battle.setting??{};return html`<section class="card landscape" aria-label="Size of the field">${tabs}
    <form onSubmit=${resize}>
      <div class="fields">${SIDES.map(side=>html`<${IntegerField} label=${capital(side)} value=${tool.by[side]} least=${-MAX_ADDED} most=${MAX_ADDED} onSet=${setter(
side)} />`)}</div>
      <div class="buttons">
        <p class="gap" role="status">${columns} × ${rows}${tool.busy&&html` → <b>${tool.size.join(" × ")}</b>`} hexes</p>
        <button class="primary" disabled=${!tool.busy}>Resize</button>
      </div>
    </form>
    <${Fault} fault=${tool.fault} />
    <p class="quiet">Drag the field’s rim, or type how many hexes to add on each side. A minus trims. Everything stays where it is.</p>
  </section>`}var rollsHitPoints=()=>localStore.get("hit points")!=="fixed";var hitPointSeed=rolled=>rolled?Math.floor(Math.random()*2**
48):null;function RollHitPoints({on,onChange}){const change=now=>{localStore.set("hit points",now?"rolled":"fixed");onChange(
now)};return html`<${Tick} label="Roll hit points" checked=${on} onChange=${change} />`}var DEFENDERS=[["party","The party"],["foes","The foes"]];function Quick({client:client2,library,system,to}){const presets=library.
shelf?.presets??[];const[picked,setPicked]=useState19("");const[text,setText]=useState19("");const[allies,setAllies]=useState19(
"");const[ranks,setRanks]=useState19(false);const[rolls,setRolls]=useState19(rollsHitPoints());const[defender,setDefender]=useState19(
"foes");const[fault,setFault]=useState19(null);const preset=picked||presets[0]?.[0];const held=presets.find(([key])=>key===
preset)?.[2];const start=async()=>{const answers=await Promise.all([text,allies].map(text2=>text2.trim()?client2.ask({ask:"\
troops",system,text:text2}):null));const[error=null]=answers.flatMap(answer=>answer&&!answer.ok?answer.error:[]);setFault(
error);if(error)return;const[foes,friends]=answers.map(answer=>answer?.ok?answer.result:[]);const sides={foes,friends,defender,
ranks,party:library.party,hp_seed:hitPointSeed(rolls)};await library.leaveFor({do:"quick_fight",preset,system,...sides,to})};
return html`<form onSubmit=${start} aria-label="A quick fight">
    <h3>A quick fight</h3>
    <div class="presets" role="group" aria-label="Field">
      ${presets.map(([key,name])=>html`<button type="button" aria-pressed=${key===preset} onClick=${()=>setPicked(key)}><${Thumbnail} client=${client2} peek=${{
do:"peek_preset",preset:key}} />${name}</button>`)}
    </div>
    <div class="defenders">
      <span>Who defends?</span>
      <${Choice} label="Who defends?" options=${DEFENDERS} value=${defender} onPick=${setDefender} />
      <${IconButton} icon="repeat" label="Swap the sides" repeats onClick=${()=>setDefender(defender==="foes"?"party":"f\
oes")} />
      ${held&&html`<p class="quiet" aria-live="polite">${defender==="party"?`The party holds ${held}. The foes come`:`Th\
e foes hold ${held}. The party comes`} from the west.</p>`}
    </div>
    <${Field} label="Foes" placeholder="8 orcs, 4 goblins on wolves, an ogre" maxlength="500" value=${text} onSet=${setText} />
    <${Field} label="With the party" placeholder="a cleric, 8 hirelings" maxlength="500" value=${allies} onSet=${setAllies} />
    <div class="foes start">
      <${Tick} label="In ranks" checked=${ranks} onChange=${setRanks} />
      <${RollHitPoints} on=${rolls} onChange=${setRolls} />
      <button type="submit" class="primary" disabled=${library.busy||!preset}>Start the fight</button>
    </div>
    <${Fault} fault=${fault} />
  </form>`}function Blank({library,system,to}){const[blank,setBlank]=useState19({name:"New battle",columns:24,rows:16,orientation:"\
pointy",surface:"grass"});const setter=key=>value=>setBlank({...blank,[key]:value});const across=(label,key)=>html`<${IntegerField} label=${label} least=${1} most=${500} value=${blank[key]} onSet=${setter(
key)} />`;const start=async event=>{const field={do:"open_blank",...blank,system};if(!goToFault(inputOf(event)))await library.
leaveFor({do:"create",field,party:library.party,to})};return html`<form onSubmit=${start} aria-label="A blank field">
    <h3>A blank field</h3>
    <div class="fields">
      <${Field} label="Name" wide required maxlength="100" value=${blank.name} onSet=${setter("name")} />
      ${across("Columns","columns")}${across("Rows","rows")}
      <${Select} label="Hexes" value=${blank.orientation} options=${[["pointy","Pointy"],["flat","Flat"]]} onSet=${setter(
"orientation")} />
      <${Select} label="Ground" value=${blank.surface} options=${named(SURFACES)} onSet=${setter("surface")} />
      <button type="submit" class="wide" disabled=${library.busy}>Start a blank field</button>
    </div>
  </form>`}function NewBattle({client:client2,library}){const[system,setSystem]=useState19(client2.battle.setting?.rules.
key);const[privately,setPrivately]=useState19(!!prepBattle.id);const systems=useArmoury(client2)?.systems;const shared2={
client:client2,library,system,to:privately?"aside":"table"};return html`<section class="new-battle" aria-label="A new battle">
    <div class="foes">
      <${Select} label="Game system" value=${system} options=${systems??[]} onSet=${setSystem} />
      <${Tick} label="Prepare it privately" checked=${privately} onChange=${setPrivately} />
    </div>
    <${Quick} ...${shared2} />
    <${Blank} ...${shared2} />
  </section>`}async function*linesOf(body){const reader=body.pipeThrough(new TextDecoderStream).getReader();let rest2="";for(let part=await reader.
read();!part.done;part=await reader.read()){const lines2=part.value.split("\n");lines2[0]=rest2+lines2[0];rest2=lines2.pop()??
"";yield*lines2}}var LOST="The server did not answer.";async function request(path,how){const response=await fetch(`${location.pathname}/${path}`,
how).catch(()=>null);if(response?.ok)return response;throw new Error((await response?.json().catch(()=>null))?.error??LOST)}
var fetchJson=async path=>(await request(path)).json();var collator=new Intl.Collator(void 0,{numeric:true});var byName2=(a,b)=>collator.
compare(a.name,b.name);var valuesIn=values=>[...new Set(values.split(",").map(one=>one.trim()))].filter(Boolean);var nameOf3=({
who,variable})=>who?`${who}.${variable.name}`:variable.name;var PlaytestState=class extends Observable{open=false;battle="";bench=null;tactics=new Map;comparisons=[];typed={
runs:"500",rounds:"",seed:""};progress=null;result=null;fault=null;cancelled=false;#running=null;set(change){Object.assign(
this,change).changed()}async show(battle2){if(battle2!==this.battle){this.#running?.abort();Object.assign(this,{battle:battle2,
bench:null,tactics:new Map,comparisons:[],result:null,cancelled:false})}this.set({open:true,fault:null});await this.#readBattle()}async#readBattle(){
const{battle:battle2}=this;try{const bench=await fetchJson(`battles/${battle2}/bench`);if(battle2!==this.battle)return false;
bench.creatures.sort(byName2);const titles=this.#titles();this.bench=bench;this.typed.rounds||=String(bench.rounds);for(const who of this.
tactics.keys())if(!this.members(who).length)this.tactics.delete(who);const stale=this.comparisons.filter(one=>!this.#isOffered(
one));const lost=one=>`“${titles.get(nameOf3(one))}” is no longer in this battle, so that comparison has been removed.`;
this.set({comparisons:this.comparisons.filter(one=>!stale.includes(one)),fault:stale.map(lost).join(" ")||null});return!stale.
length}catch(error){this.set({fault:error.message});return false}}#isOffered({who,variable}){if(!who)return!!this.bench?.
variables.some(({variables})=>variables.some(it=>it.name===variable.name));return this.members(who).length>0}#titles(){return new Map(
this.comparisons.map(one=>[nameOf3(one),(one.who&&`${capital(this.titleOf(one.who))}: `)+one.variable.title]))}#inOwnWords(refusal){
for(const one of this.comparisons)for(const value of valuesIn(one.values)){const start=`Cannot vary ${nameOf3(one)}=${value}\
: `;if(refusal.startsWith(start))return`“${this.#titles().get(nameOf3(one))}” cannot be “${value}”: ${refusal.slice(
start.length)}`}return refusal}members(who){return(this.bench?.creatures??[]).filter(one=>who===`creature:${one.id}`||one.
tactic&&[`formation:${one.formation}`,`side:${one.side}`].includes(who))}titleOf(who){const[kind,name]=[who.slice(0,who.
indexOf(":")),who.slice(who.indexOf(":")+1)];const among=kind==="formation"?this.bench?.formations:kind==="creature"?this.
bench?.creatures:[];return among?.find(({id})=>id===name)?.name??name}tacticOf(who){const{tactics}=this;const taken=this.
members(who).map(({id,formation,side,tactic})=>tactics.get(`creature:${id}`)??tactics.get(`formation:${formation}`)??tactics.
get(`side:${side}`)??tactic);return new Set(taken).size===1&&taken[0]||""}choose(who,tactic){const all=new Set(this.members(
who));for(const part of this.tactics.keys())if(part!==who&&this.members(part).every(one=>all.has(one)))this.tactics.delete(
part);this.tactics.set(who,tactic);this.changed()}#request(){const{battle:battle2,typed:typed2,tactics,comparisons}=this;
const whole=(text,what2)=>{if(Number.isInteger(numberIn(text)))return numberIn(text);throw new Error(`${what2} should be\
 a whole number${text.trim()&&`, not “${text}”`}.`)};const empty=comparisons.find(({values})=>!valuesIn(values).length);
if(empty)throw new Error(`Give the values to compare for “${empty.variable.title}”.`);return{battle:battle2,runs:whole(
typed2.runs,"The number of runs"),rounds:whole(typed2.rounds,"The round limit"),seed:typed2.seed.trim()?whole(typed2.seed,
"The seed"):null,tactics:Object.fromEntries(tactics),vary:comparisons.map(one=>({name:nameOf3(one),values:valuesIn(one.values)}))}}async run(){
if(this.#running)return;this.#running=new AbortController;const{signal}=this.#running;this.cancelled=false;this.set({fault:null,
progress:{done:0,left:null}});try{if(!await this.#readBattle())return;const[bench,titles]=[this.bench,this.#titles()];const began=performance.
now();const{body}=await request("playtests",{method:"POST",body:JSON.stringify(this.#request()),signal});for await(const line3 of body?
linesOf(body):[]){const{done=0,error,playtest,report,made_no_difference:idle=[]}=JSON.parse(line3);if(error)throw new Error(
this.#inOwnWords(error));if(playtest&&report&&bench)return this.set({result:{id:playtest,report,bench,titles,idle}});const left=done>
.02?(performance.now()-began)*(1-done)/done/1e3:null;this.set({progress:{done,left}})}throw new Error(LOST)}catch(error){
if(!signal.aborted)this.fault=error instanceof TypeError?LOST:error.message}finally{this.#running=null;this.set({progress:null})}}cancel(){
this.cancelled=true;this.#running?.abort()}};var playtestState=new PlaytestState;function Name({battle:{id,name},library}){const[typed2,setTyped]=useState20(null);const rename=async()=>{if((await library.
ask({do:"rename",battle:id,name:typed2??name})).ok)setTyped(null)};if(typed2===null)return html`<div class="title"><h4 title=${name}>${name}</h4><${IconButton} icon="pencil" label="Rename" onClick=${()=>setTyped(
name)} /></div>`;const take=form=>typed2===name&&form?.querySelector("input")?.select();return html`<form class="title" onSubmit=${rename} ref=${take}>
    <${Field} label="New name" required maxlength="100" value=${typed2} onSet=${setTyped} />
    <button type="submit">Save</button>
  </form>`}function Card({client:client2,battle:battle2,library}){const{id,name,round,began,live,version,stopped}=battle2;
const tend=what2=>()=>library.busy||library.ask({do:what2,battle:id});const state=live?"On the table":id===prepBattle.id&&
"Being prepared";return html`<li aria-label=${name} class=${live?"live":void 0}>
    <${Thumbnail} client=${client2} peek=${{do:"peek",battle:id}} version=${version} />
    ${state&&html`<b class="state">${state}</b>`}
    <${Name} battle=${battle2} library=${library} />
    <p class="quiet">Round ${round} · ${dateAndTime(began)}</p>
    ${stopped&&html`<p class="quiet stopped">${stopped}</p>`}
    <div class="buttons">
      ${live?html`<button type="button" onClick=${()=>library.go(id,true)}>Back to it</button>`:html`<button type="button" onClick=${()=>library.
go(id,false)}>Put on the table</button>
          <button type="button" title="Work on it while the table plays on" onClick=${()=>library.go(id,true)}>Prepare</button>`}
    </div>
    <div class="tending">
      <${IconButton} icon="copy" label="Duplicate" onClick=${()=>library.busy||library.duplicate(id)} />
      <${IconButton} icon="rotate-ccw" label="Reset to the starting position" onClick=${tend("reset")} />
      <a class="button icon-button" href="${location.pathname}/battles/${id}" download title="Export as one file" aria-label="Export as one file"><${Icon} name="download" /></a>
      <${IconButton} icon="flask-conical" label="Playtest" onClick=${()=>playtestState.show(id)} />
      <span class="gap" />
      <${IconButton} icon="trash-2" label="Delete" disabled=${live} onClick=${tend("delete")} />
    </div>
  </li>`}function Battles({client:client2,onClose,onBackups}){const library=useLibrary(client2,onClose);const all=library.
shelf?.battles??[];const kept=all.filter(({deleted:deleted2})=>!deleted2).sort((a,b)=>Number(b.live)-Number(a.live));const deleted=all.
filter(one=>one.deleted);const handOver=file=>{onClose();importFile(file)};return html`<${Dialog} title="Battles" onClose=${onClose}>
    <div class="library-bar">
      <label class="button"><${Icon} name="upload" />Bring in a file<input type="file" class="unseen" onChange=${event=>inputOf(
event).files?.[0]&&handOver(inputOf(event).files?.[0]??null)} /></label>
      <button type="button" onClick=${()=>handOver(null)}><${Icon} name="file-text" />Paste a stat block</button>
      <span class="quiet">A map, a roster, monsters or a battle. Or drop it on the page.</span>
      <${PartyTick} library=${library} />
      <button type="button" onClick=${onBackups}><${Icon} name="history" />Backups</button>
    </div>
    <div class="library-fault"><${Fault} fault=${library.fault} />${library.copying&&html`<progress aria-label="Copying the battle" />`}</div>
    <div class="library">
      <${NewBattle} client=${client2} library=${library} />
      <div><section aria-label="Your battles">
        <h3>Your battles</h3>
        <ul class="shelved">${kept.map(battle2=>html`<${Card} key=${battle2.id} client=${client2} battle=${battle2} library=${library} />`)}</ul>
        ${deleted.length>0&&html`<${Fold} title="Deleted" gist=${deleted.length}><ul class="list">
          ${deleted.map(({id,name})=>html`<li key=${id} aria-label=${name}><span class="name">${name}</span><button type="button" onClick=${()=>library.
ask({do:"restore",battle:id})}>Restore</button></li>`)}
        </ul><//>`}
      </section>
      <${Examples} client=${client2} examples=${library.shelf?.examples??[]} onOpened=${onClose} /></div>
    </div>
  <//>`}import{useState as useState21}from"preact/hooks";var fighters=battle2=>[...battle2.tokens.values()].filter(token=>takesTurns(battle2,token));function goTogether(battle2){
const{individual,order}=battle2.clock;const foes=fighters(battle2).filter(token=>token.side!==battle2.setting?.party&&!token.
formation);return!individual||order.some(slot=>slot.who.length>1&&!slot.formation)||byKind(foes).length===foes.length}var rollInitiative=client2=>client2.
order({do:"initiative",together:goTogether(client2.battle)});function linesOf2(battle2,individual,together){return[...bySide(
fighters(battle2))].flatMap(([side,tokens])=>{const name=capital(side);if(!individual)return[{name,keys:[side],tokens,scored:tokens.
some(token=>!token.hidden)}];const bands=byPlace(tokens,together&&side!==battle2.setting?.party);const line3=band=>({keys:band.
map(({id})=>id),tokens:band});return[{...line3(tokens),name,scored:false},...bands.map(band=>{const formation=battle2.formations.
get(band[0].formation??"");return{...line3(band),name:formation?.name??nameOfBand(band),scored:true,formation}})]})}function Initiative({
client:client2,setting,onClose}){const{battle:battle2}=client2;const[by,setBy]=useState21(setting.options.initiative);const[
reroll,setReroll]=useState21(setting.options.reroll_initiative==="on");const[together,setTogether]=useState21(goTogether(
battle2));const[typed2,setTyped]=useState21(new Map);const[surprised,setSurprised]=useState21([]);const[fault,setFault]=useState21(
null);const[sending,setSending]=useState21(false);const individual=by==="individual";const lines2=linesOf2(battle2,individual,
together);const present=new Map((individual===battle2.clock.individual?battle2.clock.order:[]).flatMap(({who,side,score})=>score===
null?[]:(individual?who:[side]).map(key=>[key,score])));const submit=async event=>{const restart=event.submitter?.value!==
"go on";const scores=new Map(restart?[]:present);for(const{keys,scored}of lines2){const text=scored&&typed2.get(keys[0]);
for(const key of text?keys:[])scores.set(key,Number(text))}const order={scores:Object.fromEntries(scores),surprised,together,
restart};setSending(true);const answer=await client2.attempt({do:"initiative",...order,by,reroll});if(answer.ok)return onClose();
setSending(false);setFault(answer.error)};const row=({name,keys,tokens,scored,formation})=>{const ids=tokens.map(({id})=>id);
const surprise=event=>setSurprised([...surprised.filter(id=>!ids.includes(id)),...inputOf(event).checked?ids:[]]);const type=event=>setTyped(
new Map([...typed2,...keys.map(key=>[key,inputOf(event).value])]));const now=scored?[...new Set(keys.flatMap(key=>present.
get(key)??[]))].join(", "):"";return html`<tr key="${by} ${scored} ${keys}" class=${individual&&scored?"":"side"}>
      <th scope="row"><div class="entry">${formation?html`<${Banner} formation=${formation} />`:(scored||!individual)&&html`<${Portrait} token=${tokens[0]} />`}<span class="name">${name}</span></div></th>
      ${present.size>0&&html`<td class="quiet">${now.replaceAll("-","−")}</td>`}
      <td>${scored&&html`<span class="field"><input type="number" min="-100" max="100" placeholder="d${setting.rules.initiative_die}" aria-label="Score for ${name}" defaultValue=${typed2.
get(keys[0])??""} onInput=${type} /></span>`}</td>
      <td><label class="tick"><input type="checkbox" aria-label="Surprised: ${name}" checked=${ids.every(id=>surprised.includes(
id))} onChange=${surprise} /></label></td>
    </tr>`};const allTyped=lines2.every(({keys,scored})=>!scored||typed2.get(keys[0]));const afresh=["restart",allTyped?
"Set the order":"Roll initiative"];const buttons=present.size?[afresh,["go on","Keep the rest"]]:[afresh];if(lines2.some(
({keys,scored})=>scored&&!present.has(keys[0])))buttons.reverse();const ways=[["side","By side"],["individual","By creat\
ure"]];return html`<div class="initiative"><${Dialog} title="Initiative" onClose=${onClose}><form onSubmit=${submit}>
    <${Choice} label="Initiative goes" options=${ways} value=${by} onPick=${setBy} />
    <div class="ticks">
      <${Tick} label="Roll again each round" checked=${reroll} onChange=${setReroll} />
      ${individual&&html`<${Tick} label="Foes of one kind go together" checked=${together} onChange=${setTogether} />`}
    </div>
    <table>
      <thead><tr><th />${present.size>0&&html`<th>Now</th>`}<th>Score</th><th>Surprised</th></tr></thead>
      <tbody>${lines2.map(row)}</tbody>
    </table>
    <p class="quiet">A blank is rolled, and the round starts from the top.${present.size>0&&" For a latecomer, type his \
score and keep the rest: the round goes on."}</p>
    <${Fault} fault=${fault} />
    <footer>
      ${buttons.map(([value,label],place)=>html`<button value=${value} class=${place?"":"primary"} disabled=${sending}>${label}</button>`)}
    </footer>
  </form><//></div>`}import{useLayoutEffect as useLayoutEffect8}from"preact/hooks";import{useState as useState22}from"preact/hooks";var MODES=[["move","Move"],["run","Run"],["charge","Charge"],["push","Push"]];var ADVICE={move:"Choose a lit hex to go t\
here, or a foe to see what can be done to it.",run:"A run reaches any lit hex, and takes the whole round.",charge:"Choos\
e a foe, or any hex, to charge that way.",push:"Choose anyone who is next to this creature, friend or foe, to push."};function Budget({
rows}){return html`<dl class="left" aria-label="Left this round">${rows.map(({label,value})=>html`<div class=${value==="\
0"||value.startsWith("0/")?"spent":""}><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>`}function Orders({creatureOrders:creatureOrders2,
advice,strict}){const[unfolded,setUnfolded]=useState22(false);const{prospects,mode,preview,pinned}=creatureOrders2;const{
left=[],deeds=[],more=[],unable=null}=prospects??{};const button=deed=>html`<button type="button" class=${deed.refusal?"\
quiet":""} title=${deed.refusal} onClick=${()=>creatureOrders2.consider(deed)}>${deed.title}</button>`;const stuck=prospects?.
reach.length===0&&(mode==="move"||mode==="run");const openings=strict?prospects?.openings:void 0;const kept=mode==="move"?
[]:["move",mode];const modes=MODES.filter(([one])=>!openings||openings.modes.includes(one)||kept.includes(one));const next=openings&&
(mode==="move"||!openings.modes.includes(mode))?openings.advice:void 0;const hanging=creatureOrders2.token?.brink;return html`
    <${Budget} rows=${left} />
    ${!unable&&!hanging&&!pinned&&modes.some(([one])=>one!=="move")&&html`<${Choice} label="Aim" options=${modes} value=${mode} onPick=${picked=>creatureOrders2.
setMode(picked)} />`}
    ${deeds.length+more.length>0&&!pinned&&html`<div class="buttons deeds">
      ${deeds.map(button)}${unfolded&&more.map(button)}
      ${more.length>0&&html`<button type="button" class="quiet unfold" aria-expanded=${unfolded} onClick=${()=>setUnfolded(
!unfolded)}>${unfolded?"Fewer":"More"}<${Icon} name="chevron-right" /></button>`}
    </div>`}
    ${!preview&&(unable||!hanging)&&html`<p class=${next&&!advice?"next":"quiet"}>${unable??advice??next??(stuck?"There \
is nowhere to go this round.":ADVICE[mode])}</p>`}`}var FIRST=["push","push_and_strike","attack","charge","set_spears"];function orderMenuOf({answer}){const place=({action})=>FIRST.
includes(action)?FIRST.indexOf(action):FIRST.length;return[...answer?.menu??[]].sort((a,b)=>place(a)-place(b))}function FormationMenu({
formationOrders:formationOrders2}){const{answer,preview}=formationOrders2;return html`<${Budget} rows=${answer?.drill.state??
[]} />
    <div class="drills" role="group" aria-label="Orders">
      ${orderMenuOf(formationOrders2).map(({action,label})=>html`<button key=${action} type="button" data-order=${action} aria-pressed=${action===
preview?.action} onClick=${()=>formationOrders2.choose(action)}>${label}</button>`)}
    </div>
    ${answer?.menu.length===0&&html`<p>It is done for this round.</p>`}
    <${Fault} fault=${formationOrders2.fault} />`}var formationState=({breached,scattered,wavering,hidden})=>[breached&&
"breached",scattered&&"scattered",wavering&&"wavering",hidden&&"hidden"].filter(Boolean).join(" · ");function menuOf({creatureOrders:creatureOrders2,formationOrders:formationOrders2}){if(formationOrders2.selected)return orderMenuOf(
formationOrders2);const menu=creatureOrders2.pinned?creatureOrders2.preview?.menu??[]:[];return[...menu].sort((a,b)=>Number(
"price"in a)-Number("price"in b))}function choose(router2,place){const[{creatureOrders:creatureOrders2,formationOrders:formationOrders2},
menu]=[router2,menuOf(router2)];if(!formationOrders2.selected&&menu.length<2){if(creatureOrders2.selected&&MODES[place])
creatureOrders2.setMode(MODES[place][0])}else if(menu[place]&&formationOrders2.selected)formationOrders2.choose(menu[place].
action);else if(menu[place])creatureOrders2.adjust({action:menu[place].action})}var THEMES=[["system","Automatic"],["light","Light"],["dark","Dark"]];function ThemeChoice(){const{choice}=document.documentElement.
dataset;return html`<div class="theme"><span class="quiet" aria-hidden="true">Theme</span><div class="choice" role="group" aria-label="Theme">
    ${THEMES.map(([value,name])=>html`<button type="button" name="theme" value=${value} aria-pressed=${value===choice}>${name}</button>`)}
  </div></div>`}var MOD=/Mac|iPhone|iPad/.test(navigator.userAgent)?"⌘":"Ctrl";var GROUPS=[{title:"The cursor",keys:[["← ↑ → ↓",
"Move it"],["Home PgUp","Up left, up right"],["End PgDn","Down left, down right"],["N","Next foe, nearest first"],["C","\
The selected creature, then its side"],["Shift+N Shift+C","The same, backward"]]},{title:"The view",keys:[["Shift+arrows",
"Pan"],["+ − 0","Zoom in, zoom out, fit"],["X","Ping the hex for everyone"],["M","Point; a drag then measures"],["D R \
T","Dice, rules, timeline"],["!","Threats, on or off"],["?","This sheet"]]},{title:"Orders",keys:[["Space","Pick, as a c\
lick does"],["Enter","Confirm the preview, or else pick"],["Esc","Cancel, or leave a text box"],["1 2 3 4","Move, run, c\
harge, push"],["1–9","A preview’s action, or a formation’s order"],["Shift+Space","Drag, until Space"],["Tab","On \
to the cards’ buttons"],["J","The next who has not acted"],["E","End the turn"]]},{title:"A turn for many",keys:[["Q E\
nter","Plan it, play it"],["1–9 K","A tactic; keep the picked back"]]},{title:"In the timeline",keys:[["Space","Play o\
r pause"],["← →","Step back or forward"],["Home End","To the start or the end"]]},{title:"Your own",role:"player",keys:[
["O","The next that you command"],["S L","Your sheet, the log"]]},{title:"Tools",role:"gm",keys:[["V S B","Play, Select,\
 Area"],["P A","Place, Add"],["F","Formation; again, to turn it about"],["G W","Ground, Walls"],["L Z U","Labels, size o\
f the field, map image"],["H","Fog; again, to swap reveal and cover"],["1–4","With Ground, Walls or Fog, the shape"],[
", .","With Walls, turn to another side"]]},{title:"The battle",role:"gm",keys:[["O","Select the next formation"],["I","\
Initiative and surprise"],["Shift+E","Next round"],["Delete","Remove whoever is selected"],[`${MOD}+C ${MOD}+V ${MOD}+D`,
"With Select: copy, paste, duplicate"],[`${MOD}+Z ${MOD}+Y`,"Undo, redo"]]}];var sheet=Object.assign(new Observable,{open:false});
var set=open2=>Object.assign(sheet,{open:open2}).changed();var showShortcuts=()=>set(true);var hideShortcuts=()=>set(false);
function Shortcuts(){useWatching(sheet);if(!sheet.open)return null;const row=([keys,deed])=>html`<div><dt>${keys.split("\
 ").map(key=>html`<kbd>${key}</kbd> `)}</dt><dd>${deed}</dd></div>`;const groups=GROUPS.filter(({role=boot.role})=>role===
boot.role);return html`<div class="shortcuts"><${Dialog} title="Keys and theme" onClose=${hideShortcuts}>
    <div class="groups">${groups.map(({title,keys})=>html`<section><h3>${title}</h3><dl>${keys.map(row)}</dl></section>`)}</div>
    <${ThemeChoice} />
  <//></div>`}var factsOf=({fallen,heaviest,over_the_edge})=>[...fallen.map(({side,text})=>[capital(side),text]),["Heaviest blow",heaviest],
["Over the edge",over_the_edge]].filter(([,text])=>text);var lengthOf=({rounds})=>`after ${rounds} ${rounds===1?"round":
"rounds"}`;var endingInWords=ending=>[`${ending.title} ${lengthOf(ending)}`,...factsOf(ending).map(fact=>fact.join(": "))].
join(". ");function EndingCard({ending,corner,children}){const{title,colour,fallen}=ending;const fact=([label,text],place)=>html`<dt>${fallen[place]&&
html`<i style=${sideStyle(fallen[place].colour)} />`}<span>${label}</span></dt><dd>${text}</dd>`;return html`<section class="card ending" aria-label="The fight is over" style=${colour===
null?void 0:sideStyle(colour)}>
    <header><${Icon} name="flag" /><div><h2>${title}</h2><p>${lengthOf(ending)}</p></div>${corner}</header>
    <dl>${factsOf(ending).map(fact)}</dl>
    ${children}
  </section>`}var PAUSE_MS={hex:150,other:400};var RESULTS_KEPT=5;function liveRegion(parent,name){const region=document.createElement(
"div");region.setAttribute("aria-live","polite");region.dataset.tells=name;return parent.appendChild(region)}var Announcer=class{#root=document.
body.appendChild(Object.assign(document.createElement("div"),{className:"spoken"})).attachShadow({mode:"closed"});#results=liveRegion(
this.#root,"results");constructor(board2,router2,cursor){const{creatureOrders:creatureOrders2,formationOrders:formationOrders2}=router2;
const{client:client2}=creatureOrders2;const{battle:battle2}=client2;const hex=()=>{if(!cursor.hex)return"";const how={from:creatureOrders2.
token,side:cursor.onSides?cursor.side:void 0};return sentences(cursor.dragging&&"dragging",hexInWords(battle2,board2.layout,
cursor.hex,how))};this.follow("hex",[cursor],hex,PAUSE_MS.hex);let[selected,told]=["",""];this.follow("selection",[creatureOrders2,
formationOrders2],()=>{const[{token,mode},{formation}]=[creatureOrders2,formationOrders2];const now=`${router2.active.selected}\
 ${mode}`;if(now===selected)return told;const who=token?creatureInWords(battle2,token):formation&&[formation.name,formationState(
formation)].filter(Boolean).join(", ");[selected,told]=[now,sentences(who&&`selected: ${who}`,token&&mode!=="move"&&`aim\
ing to ${mode}`)];return told});this.follow("preview",[creatureOrders2,formationOrders2],()=>{const{preview,pinned}=router2.
active;if(!preview||!(pinned||cursor.hex))return"";return sentences(router2.active.superseded&&"The field has changed",previewInWords(
preview,pinned))});this.follow("menu",[creatureOrders2,formationOrders2],()=>cursor.hex?menuInWords(menuOf(router2)):"");
this.follow("prompt",[client2],()=>client2.prompt?promptInWords(client2.prompt):"");this.follow("ending",[battle2],()=>battle2.
clock.ending?endingInWords(battle2.clock.ending):"");let acting2="";battle2.onNews(({whole,patch:{entry,undone}})=>{const turn=battle2.
acting?`${whoActs(battle2)} to act`:"";const news=entry?entryInWords(entry):undone?"Undone.":"";if(!whole)this.announce(
sentences(news,turn!==acting2&&!news.includes(whoActs(battle2))&&turn));acting2=turn})}announce(text){if(!text)return;this.#results.
append(Object.assign(document.createElement("p"),{textContent:text}));if(this.#results.childElementCount>RESULTS_KEPT)this.#results.
firstElementChild?.remove()}follow(name,subjects2,words,pause=PAUSE_MS.other){const region=liveRegion(this.#root,name);region.
setAttribute("aria-atomic","true");let timer=0;const tell=()=>{const text=words();if(text!==region.textContent)region.textContent=
text};for(const subject of subjects2)subject.watch(()=>{clearTimeout(timer);timer=setTimeout(tell,pause)})}followPingsAndRulers(pingsAndRulers){
let timer=0;pingsAndRulers.watch(()=>{clearTimeout(timer);timer=setTimeout(()=>this.announce(pingsAndRulers.told),PAUSE_MS.
other)})}};var THINNEST=3;var COLOUR="#7df3ff";var Cursor=class extends Observable{hex=null;side=0;#holder=null;#board;#router;constructor(board2,router2){
super();this.#board=board2;this.#router=router2;board2.drawHooks.add(stage=>this.#draw(stage));board2.canvas.addEventListener(
"pointerdown",()=>this.hide());board2.canvas.addEventListener("pointermove",({movementX,movementY})=>(movementX||movementY)&&
this.hide());board2.canvas.addEventListener("focus",()=>board2.canvas.matches(":focus-visible")&&this.show());board2.battle.
onNews(({another})=>this.hex&&(another||!board2.layout.contains(this.hex))&&this.hide());let selected=router2.active.selected;
const follow2=()=>{if(selected===router2.active.selected)return;selected=router2.active.selected;if(this.hex&&selected&&
!this.dragging&&!this.#here.some(one=>this.#isSelected(one)))this.#put(this.#start())};router2.creatureOrders.watch(follow2);
router2.formationOrders.watch(follow2)}get dragging(){return!!this.#holder&&this.#holder===this.#board.tool}get onSides(){
return!!this.#board.tool&&"onSides"in this.#board.tool}get#here(){return this.hex?this.#board.battle.creaturesAt(this.hex):
[]}#isSelected({id,rides,formation}){const{creatureOrders:creatureOrders2,formationOrders:formationOrders2}=this.#router;
return creatureOrders2.selected?[id,rides].includes(creatureOrders2.selected):formation===formationOrders2.selected}#spot(hex){
const{layout}=this.#board;const centre=layout.centre(hex);const point=this.onSides?toward(centre,layout.angle(this.side)+
.35,.8):centre;return{hex,point,touch:false,keyed:true}}#start(){const{layout,camera,battle:battle2}=this.#board;const acting2=battle2.
present.filter(one=>battle2.actsNow(one)).map(({at})=>at);const own=this.#router.hexes.filter(hex=>layout.contains(hex));
if(this.#router.creatureOrders.token&&own.length)return own[0];const hexes=[own,acting2,layout.hexesIn(camera.view)].find(
some=>some.length)??[[0,0]];return layout.nearest(hexes,middle(layout.centres(hexes)))}#put(hex){this.hex=hex;this.#board.
reveal([hex],2.4);this.#board.redraw();this.changed();return hex}show(){return this.hex??this.#put(this.#start())}hide(){
if(!this.hex)return;this.letGo();this.hex=null;this.#board.redraw();this.changed()}goTo(hex){this.#put(hex);this.#board.
canvas.focus({preventScroll:true});if(this.dragging)this.#board.tool?.drag?.(this.#spot(hex));else this.#board.hover(this.#spot(
hex))}move(x,y){const{layout}=this.#board;const from=this.show();const[q,r]=from;const lean2=(layout.pointy?r:q)&1?-.1:.1;
const[across,down]=layout.pointy?[x||lean2,y]:[x,y||lean2];const fit2=way2=>Math.cos(layout.angle(way2)-Math.atan2(down,
across));const way=SIX.reduce((a,b)=>fit2(b)>fit2(a)?b:a);this.goTo(layout.contains(step(from,way))?step(from,way):from)}jump(foes,by){
const{battle:battle2,layout}=this.#board;const{creatureOrders:creatureOrders2,formationOrders:formationOrders2}=this.#router;
const side=(creatureOrders2.token??formationOrders2.formation??battle2.acting)?.side??battle2.setting?.party;const from=layout.
centre(creatureOrders2.selected||formationOrders2.selected?this.#start():[0,0]);const far=one=>one===creatureOrders2.token?
-1:distance(layout.centre(one.at),from);const all=[...battle2.tokens.values()].filter(one=>one.side!==side===foes&&!one.
conditions.includes("dead")&&battle2.creaturesAt(one.at).includes(one));const stops=[...new Map(all.sort((a,b)=>far(a)-far(
b)).map(({at})=>[`${at}`,at])).values()];const place=stops.findIndex(at=>`${at}`===`${this.hex}`);this.goTo(stops.at(place<
0?Math.min(0,by):(place+by)%stops.length)??this.show())}turn(by){if(!this.onSides)return;this.side=(this.side+by+6)%6;this.
goTo(this.show())}pick(){if(!this.hex)return this.goTo(this.show());const[{tool},spot,{dragging}]=[this.#board,this.#spot(
this.hex),this];this.#holder=null;if(dragging)tool?.drop?.(spot);else tool?.tap?.(spot);this.changed()}grab(){if(this.dragging)
return this.pick();const hex=this.show();const{tool}=this.#board;this.#holder=tool?.grab?.(this.#spot(hex))?tool:null;this.
goTo(hex)}letGo(){if(!this.dragging)return false;this.#holder=null;this.#board.tool?.cancel?.();this.changed();return true}toolChanged(){
this.#holder=null;if(this.hex)this.goTo(this.hex)}ping(){this.#board.ping(this.#spot(this.show()))}#draw(stage){if(!this.
hex)return;const{pen,layout,camera}=stage;const brackets=new Path2D;const arm=this.dragging?.5:.28;layout.corners.forEach(
(corner,index)=>{const[before,after]=[5,1].map(turn=>between(corner,layout.corners[(index+turn)%6],arm));line([before,corner,
after],brackets)});const width=Math.max(.14,THINNEST/camera.scale);stage.inField(layout.centre(this.hex),Math.max(1.06,12/
camera.scale));stroke(pen,brackets,INK,width*1.9);stroke(pen,brackets,this.dragging?GOLD:COLOUR,width)}};var PAN=90;var WAYS3=[["arrowleft",4,-1,0],["arrowright",6,1,0],["arrowup",8,0,-1],["arrowdown",2,0,1],["home",7,-1,-1],
["pageup",9,1,-1],["end",1,-1,1],["pagedown",3,1,1]];var REPEATING=/^(Shift\+|Mod\+)*(arrow.*|home|end|page.*|[-+=,.ncyz])$/;
var extraKeys=new Set;function useKeys(keys){useLayoutEffect8(()=>{extraKeys.add(keys);return()=>extraKeys.delete(keys)})}
function zoomBy(board2,factor){board2.steer(()=>board2.camera.zoom(factor))}function nameOf4({key="",code,shiftKey,ctrlKey,
metaKey}){const name=WAYS3.find(([,digit])=>code===`Numpad${digit}`)?.[0]??(key===" "?"space":key.toLowerCase());return`${ctrlKey||
metaKey?"Mod+":""}${shiftKey&&/^[a-z]/.test(name)?"Shift+":""}${name}`}function isTheirs(key,target){if(target.matches("\
input:not([type=range], [type=checkbox]), select, textarea"))return true;if(key==="enter")return target.matches("button:\
focus-visible, summary, a");if(key==="space")return target.matches("button:focus-visible, summary, input");return WAYS3.
some(([way])=>key.endsWith(way))&&target.matches("[type=range], [tabindex]:not(canvas):focus-visible")}function usualKeys(board2,router2,cursor){
const keys={space:()=>cursor.pick(),"Shift+space":()=>cursor.grab(),enter:()=>board2.tool===router2&&router2.active.pinned?
router2.confirm():cursor.hex&&cursor.pick(),escape:()=>board2.tool?.cancel?.(),n:()=>cursor.jump(true,1),"Shift+n":()=>cursor.
jump(true,-1),c:()=>cursor.jump(false,1),"Shift+c":()=>cursor.jump(false,-1),",":()=>cursor.turn(1),".":()=>cursor.turn(
-1),x:()=>cursor.ping(),e:()=>router2.creatureOrders.client.order({do:"next_turn"}),r:()=>openRule(""),"?":showShortcuts,
"+":()=>zoomBy(board2,1.25),"=":()=>zoomBy(board2,1.25),"-":()=>zoomBy(board2,.8),0:()=>board2.goHome()};for(const[key,,
x,y]of WAYS3){keys[key]=()=>cursor.move(x,y);keys[`Shift+${key}`]=()=>board2.steer(()=>board2.camera.pan(-x*PAN,-y*PAN))}
for(let place=0;place<9;place++)keys[place+1]=()=>choose(router2,place);return keys}function keepFocus({canvas}){canvas.
tabIndex=0;canvas.setAttribute("role","application");canvas.setAttribute("aria-description","The arrow keys move the cur\
sor. Question mark lists the keys.");addEventListener("click",({detail,target})=>{const pressed=target.closest("button, \
summary");if(detail&&pressed instanceof HTMLElement&&!pressed.closest("dialog"))pressed.blur()});canvas.addEventListener(
"pointerdown",()=>document.activeElement?.blur());let worked=null;addEventListener("keydown",({target})=>worked=target,true);
addEventListener("pointerdown",()=>worked=null,true);new MutationObserver(()=>{if(worked&&!worked.isConnected&&document.
activeElement===document.body)canvas.focus({preventScroll:true})}).observe(document.body,{childList:true,subtree:true})}
function listenForKeys(board2,router2,own={}){const cursor=new Cursor(board2,router2);const usual=usualKeys(board2,router2,
cursor);keepFocus(board2);addEventListener("keydown",event=>{const[key,target]=[nameOf4(event),event.target];if(event.altKey||
event.defaultPrevented||document.querySelector("dialog[open]"))return;if(!board2.canvas.isConnected||board2.canvas.closest(
"[inert]"))return;if(isTheirs(key,target)){if(key==="escape")board2.canvas.focus();return}const more=Object.assign({},own,
...extraKeys);const name=key in more||key in usual?key:key.replace(/^Shift\+(?=.$)/,"");if(!(name in more||name in usual))
return;event.preventDefault();if(event.repeat&&!REPEATING.test(name))return;const{tool}=board2;if(cursor.dragging&&name===
"enter")cursor.pick();else if(name==="escape"&&cursor.letGo())return board2.redraw();else if(!more[name]||more[name]()===
false)usual[name]?.();if(tool!==board2.tool)cursor.toolChanged();board2.redraw()});return{cursor,announcer:new Announcer(
board2,router2,cursor)}}import{useEffect as useEffect17,useMemo as useMemo5,useState as useState23}from"preact/hooks";var CoalescedTask=class{running=null;superseded=false;#work;#done;constructor(work,done=()=>{}){this.#work=work;this.#done=
done}run(){this.superseded=true;this.running??=this.#runUntilCurrent()}async#runUntilCurrent(){await null;while(this.superseded){
this.superseded=false;await this.#work()}this.running=null;this.#done()}};var formationsOf=({seat,battle:battle2})=>(seat?.formations??[]).flatMap(id=>battle2.formations.get(id)??[]);var isUp=({
battle:battle2},id)=>membersOf(battle2,id).some(token=>battle2.actsNow(token));var creaturesOf=({seat,battle:battle2})=>(seat?.
creatures??[]).flatMap(id=>battle2.tokens.get(id)??[]).filter(token=>!battle2.riderOf(token));var hasTurn=client2=>creaturesOf(
client2).some(token=>client2.battle.actsNow(token))||formationsOf(client2).some(({id})=>isUp(client2,id));var MARKS_OFFERED=12;var PART_MS=500;var LOST2="The timeline did not arrive from the server.";async function fetchReel(audience,{
have,onPart,signal,seat="",straight}={}){const had=have?.audience===audience?have.frames:[];const known=had.slice(-MARKS_OFFERED).
map(({mark})=>["known",mark]);const query=new URLSearchParams([["audience",audience],...known]);if(prepBattle.id)query.set(
"battle",prepBattle.id);if(straight)query.set("straight","");let reel=null;try{const{ok,body}=await fetch(`${location.pathname}\
/timeline?${query}`,{signal,headers:{"X-Seat":seat}});let[whole,nextPart]=[false,0];for await(const line3 of ok&&body?linesOf(
body):[]){const page=JSON.parse(line3);if(!Array.isArray(page))reel=page;else if(!page.length)whole=true;else if(reel){reel=
{...reel,frames:[...page,...reel.frames]};if(have||performance.now()<nextPart)continue;onPart?.(reel);nextPart=performance.
now()+PART_MS}}if(!whole)reel=null}catch(cause){throw new Error(LOST2,{cause})}if(!reel)throw new Error(LOST2);const oldest=reel.
frames[0]?.mark;const joint=had.findLastIndex(({mark})=>mark===oldest);return{...reel,frames:[...had.slice(0,Math.max(0,
joint)),...reel.frames]}}var tokenHexes=({tokens=[]})=>tokens.map(({at})=>at);function sceneOf({patch,back}){const cued=(patch.cues??[]).flatMap(
cue=>"path"in cue?cue.path:"hexes"in cue?cue.hexes:"files"in cue?cue.files.map(({at})=>at):[]);return patch.entry?.kind===
"turn"?[]:[...tokenHexes(patch),...tokenHexes(back),...cued]}function boxOf(layout,hexes,margin){const field=grown(layout.
bounds,.3);const distinct=new Map(hexes.map(hex=>[hex[0]*1e5+hex[1],hex]));if(!distinct.size)return field;return intersection(
boxAround(layout.centres([...distinct.values()]),margin),field)}function fit({camera,bounds,largestHex},box,most=Math.min(
camera.width,camera.height)*largestHex){camera.centreOn(box,Math.min(camera.scaleFor(box),most));camera.keepWithin(grown(
bounds,.3))}var cut=new WeakMap;function roundsOf(reel){let rounds=cut.get(reel);if(rounds)return rounds;const[first]=reel.frames;const number=first?.
back.clock?.round??first?.round??reel.end.clock?.round??1;rounds=[{number,from:0,to:0,again:false}];const met=new Set([number]);
for(const[place,{round,rewind}]of reel.frames.entries()){if(rewind||round!==rounds[rounds.length-1].number)rounds.push({
number:round,from:place,to:place,again:rewind||met.has(round)});met.add(round);rounds[rounds.length-1].to=place+1}cut.set(
reel,rounds);return rounds}var roundAt=(reel,place)=>roundsOf(reel).find(({to})=>place<=to)??roundsOf(reel)[0];var titleOf=({
number,again})=>`Round ${number}${again?", after a rewind":""}`;function occupied({end,frames}){const present=new Set;const backward=[
end,...frames.map(({back})=>back).reverse()].map(({tokens=[],gone=[]})=>{for(const{id,conditions}of tokens){if(conditions.
includes("left"))present.delete(id);else present.add(id)}for(const id of gone)present.delete(id);return present.size>0});
return backward.reverse()}function startOf(reel){const[anyone,rounds]=[occupied(reel),roundsOf(reel)];const begins=new Set(
rounds.slice(1).map(({from})=>from));const place=reel.frames.findIndex(({patch},at)=>anyone[at]&&(patch.entry?.kind==="p\
lay"||begins.has(at)));return place>=0?place:Math.max(0,anyone.lastIndexOf(true))}var MAX_WALKERS=8;function trailsOf({patch,colour:side},strength,fresh){const trails=new Map;const colour=side===null?CREAM:
sideColour(side);for(const cue of patch.cues??[]){if(cue.cue!=="move")continue;const trail=trails.get(cue.who)??{who:cue.
who,hexes:[cue.path[0]],charge:false,colour,strength,fresh};trail.hexes.push(...cue.path.slice(1));trail.charge||=cue.gait===
"charge";trails.set(cue.who,trail)}const few=trails.size<=MAX_WALKERS;return[...trails.values()].filter(({charge,hexes})=>charge?
hexes.length>1:few&&hexes.length>2)}function trailsAt(reel,place){const[rounds,round]=[roundsOf(reel),roundAt(reel,place)];
const last=rounds[rounds.indexOf(round)-1];const earlier=last&&!reel.frames[round.from].rewind?reel.frames.slice(last.from,
last.to):[];const frames=reel.frames.slice(round.from,place);return[...earlier.flatMap(frame=>trailsOf(frame,.35,false)).
filter(({charge})=>charge),...frames.flatMap(frame=>trailsOf(frame,frame===frames.at(-1)?1:.8,frame===frames.at(-1)))]}function drawStreak({
pen},from,to,colour){const[angle,far]=[bearing(from,to),distance(from,to)];const beside2=(at,by)=>toward(at,angle+Math.PI/
2,by);const tail=toward(from,angle,-.6);const streak=line([beside2(tail,.1),beside2(to,.62),toward(to,angle,.5),beside2(
to,-.62),beside2(tail,-.1)]);streak.closePath();const glow=pen.createLinearGradient(tail.x,tail.y,to.x,to.y);glow.addColorStop(
0,`${colour}55`);glow.addColorStop(1,`${colour}e6`);pen.fillStyle=glow;pen.fill(streak);stroke(pen,streak,`${CREAM}80`,.04);
const arrows=new Path2D;for(let along=.9;along<far;along+=.87){const[tip2,wing]=[toward(from,angle,along),.16+.36*along/
far];line([toward(tip2,angle+2.3,wing),tip2,toward(tip2,angle-2.3,wing)],arrows)}stroke(pen,arrows,"rgb(255 255 255 / 0.\
85)",.08)}function drawFootprints({pen},points,colour){const[path,start]=[line(points),disc(points[0],.22)];stroke(pen,path,
`${INK}80`,.24,[0,.43]);stroke(pen,path,CREAM,.14,[0,.43]);fill(pen,start,colour);stroke(pen,start,CREAM,.06)}function drawTrails(stage,{
animation},trails){const{pen,layout,battle:battle2,now}=stage;stage.inField();for(const{who,hexes,charge,colour,strength,
fresh}of trails){const points=layout.centres(hexes);const[from,end,token]=[points[0],points[points.length-1],battle2.tokens.
get(who)];const head=fresh&&token?animation.pose(battle2.bodyOf(token),battle2,now).at:end;const to=distance(from,head)<
distance(from,end)?toward(from,bearing(from,end),distance(from,head)):end;pen.globalAlpha=strength;if(!charge)drawFootprints(
stage,points,colour);else if(distance(from,to)>.1)drawStreak(stage,from,to,colour)}pen.globalAlpha=1}var DWELL_MS={round:1800,play:1100,turn:600,setup:300};var POLL_MS2=40;var SETTLED_MS=6e5;var[MIN_SCALE3,CLOSE_SCALE2]=[
11,17];var Playback=class extends Observable{battle=new Battle;board=new Board(this.battle);reel=null;place=0;playing=false;by="\
action";speed=1;trails=[];#extent=null;#lastChange={real:0,own:0};#timer=0;constructor(){super();const{board:board2}=this;
board2.canvas.setAttribute("aria-label","The battle map, as it was");board2.now=()=>this.#lastChange.own+(performance.now()-
this.#lastChange.real)*this.speed;board2.underlay=stage=>drawTrails(stage,board2,this.trails);board2.home=()=>this.#aim();
this.battle.onNews(({patch})=>{if(patch.setting)this.#extent=null})}get length(){return this.reel?.frames.length??0}get frame(){
return this.reel?.frames[this.place-1]}get extent(){const{reel,board:board2}=this;this.#extent??=boxOf(board2.layout,reel?
[...tokenHexes(reel.end),...reel.frames.flatMap(sceneOf)]:[],3);return this.#extent}#aim(){const{board:board2,extent,reel,
place}=this;if(board2.camera.scaleFor(extent)>=MIN_SCALE3||!reel)return fit(board2,extent);const latest=reel.frames.slice(
0,place).findLast(frame=>sceneOf(frame).length);const scene=latest?sceneOf(latest):[...this.battle.tokens.values()].map(
({at})=>at);const box=boxOf(board2.layout,scene,2.5);const{view,scale}=board2.camera;if(!within(box,view)||scale!==CLOSE_SCALE2)
fit(board2,box,CLOSE_SCALE2)}load(reel){const old=this.reel?.battle===reel.battle?this.reel:null;const places=new Map(reel.
frames.map(({frame},index)=>[frame,index+1]));const following=!old||this.place===old.frames.length;const played=old?.frames.
slice(0,this.place).map(({frame})=>places.get(frame))??[];const here=played.at(-1);const same2=here&&reel.frames[here-1].
mark===old?.frames[this.place-1].mark?here:void 0;const nearest2=played.findLast(Boolean)??(old?.audience===reel.audience?
this.place:0);[this.reel,this.#extent,this.place]=[reel,null,same2??reel.frames.length];if(!same2)this.battle.loadDetached(
reel.battle,reel.end);if(same2&&following&&same2===reel.frames.length-1)this.#advance();else this.#jumpTo(following?reel.
frames.length:nearest2)}seek(place){this.pause();this.#jumpTo(place)}settle(){this.#lastChange.own+=SETTLED_MS}show(place){
this.seek(place-1);this.settle();this.#advance()}step(way){this.pause();this.#step(way)}get stops(){if(this.by==="action"||
!this.reel)return Array.from({length:this.length+1},(_,place)=>place);return[0,...roundsOf(this.reel).map(({to})=>to)]}#step(way){
const{place,stops}=this;if(way<0)this.#jumpTo(stops.findLast(stop=>stop<place)??0);else if(this.by==="round")this.#jumpTo(
stops.find(stop=>stop>place)??place);else this.#advance()}#advance(){const frame=this.reel?.frames[this.place];if(!frame)
return;this.place++;this.battle.apply(frame.patch);this.#arrive()}#jumpTo(wanted2){const[frames,from,to]=[this.reel?.frames??
[],this.place,Math.max(0,Math.min(this.length,wanted2))];this.place=to;if(to>from)this.battle.applyAll(frames.slice(from,
to).map(({patch})=>patch));if(to<from)this.battle.applyAll(frames.slice(to,from).map(({back})=>back).reverse());this.#arrive()}#arrive(){
this.trails=this.reel?trailsAt(this.reel,this.place):[];this.board.reframe();this.board.redraw();this.changed()}play(){this.
pause();const rewinds=this.place===this.length;if(rewinds){this.#jumpTo(0);this.settle()}this.playing=true;this.#goOn(rewinds?
DWELL_MS.turn:0);this.changed()}#goOn(dwell){const{board:board2}=this;const until=board2.now()+dwell;this.#timer=setInterval(
()=>{if(board2.now()<until||board2.animation.playing(board2.now()))return;if(this.place===this.length)return this.pause();
clearInterval(this.#timer);this.#step(1);this.#goOn(DWELL_MS[this.by==="round"?"round":this.frame?.patch.entry?.kind??"s\
etup"])},POLL_MS2)}pause(){clearInterval(this.#timer);this.playing=false;this.changed()}setSpeed(speed){this.#lastChange=
{own:this.board.now(),real:performance.now()};this.speed=speed;this.changed()}stepBy(by){this.by=by;this.changed()}};import{useLayoutEffect as useLayoutEffect9,useMemo as useMemo4,useRef as useRef9}from"preact/hooks";import{useMemo as useMemo3}from"preact/hooks";var CLASHES=["impact","line_push"];var SPEEDS=[1,2,4,.5];var ROOM={title:130,number:34,dot:5};var trackWidth=()=>innerWidth<
820?innerWidth-40:innerWidth-460;function spaced(marks,room){let last=Number.NEGATIVE_INFINITY;return marks.filter(({share:share2})=>{
const fits=(share2-last)*trackWidth()>=room;if(fits)last=share2;return fits})}function marksOf(reel){const at=place=>place/
Math.max(1,reel.frames.length);const left=share2=>`${100*share2}%`;const rounds=roundsOf(reel).map(({number,from},index)=>({
number,rewind:index>0&&reel.frames[from].rewind,share:at(index&&from+1)}));const deeds=reel.frames.flatMap(({colour,patch},index)=>{
const clash2=patch.cues?.some(({cue})=>CLASHES.includes(cue));return colour===null?[]:[{colour,clash:clash2,share:at(index+
1)}]});const word=spaced(rounds,ROOM.title).length===rounds.length?"Round ":"";return html`<div class="marks" aria-hidden="true">
    ${spaced(rounds,ROOM.number).map(({number,rewind,share:share2})=>html`<span class=${word&&(1-share2)*trackWidth()<ROOM.
title/2?"late":void 0} style=${{left:left(share2)}}>${rewind&&html`<${Icon} name="rewind" />`}${word}${number}</span>`)}
    ${spaced(deeds,ROOM.dot).map(({colour,clash:clash2,share:share2})=>html`<i class="${clash2?"clash":""} ${colour?"foe":
""}" style=${{left:left(share2),...sideStyle(colour)}} />`)}
  </div>`}function Track({playback,reel}){const{place,length,playing,by,speed}=playback;const marks=useMemo3(()=>marksOf(
reel),[reel,innerWidth]);const scrub=event=>{const wanted2=inputOf(event).valueAsNumber;const nearest2=playback.stops.reduce(
(a,b)=>Math.abs(b-wanted2)<Math.abs(a-wanted2)?b:a);inputOf(event).valueAsNumber=nearest2;playback.seek(nearest2)};const where=place?
`${titleOf(roundAt(reel,place))}, action ${place} of ${length}`:"The start";const faster=()=>playback.setSpeed(SPEEDS[(SPEEDS.
indexOf(speed)+1)%SPEEDS.length]);return html`<footer class="transport">
    <div class="keys">
      <${IconButton} icon="skip-back" label="To the start" disabled=${!place} onClick=${()=>playback.seek(0)} />
      <${IconButton} icon="chevron-left" label="Step back" repeats disabled=${!place} onClick=${()=>playback.step(-1)} />
      <button type="button" class="primary" aria-label=${playing?"Pause":"Play"} title=${playing?"Pause (Space)":"Play (\
Space)"} disabled=${!length} onClick=${()=>playing?playback.pause():playback.play()}><${Icon} name=${playing?"pause":"pl\
ay"} /></button>
      <${IconButton} icon="chevron-right" label="Step forward" repeats disabled=${place===length} onClick=${()=>playback.
step(1)} />
      <${IconButton} icon="skip-forward" label="To the end" disabled=${place===length} onClick=${()=>playback.seek(length)} />
    </div>
    <div class="track" style=${{"--played":`${100*place/Math.max(1,length)}%`}}>
      ${marks}
      <input type="range" aria-label="Moment" aria-valuetext=${where} min="0" max=${length} value=${place} disabled=${!length} onInput=${scrub} />
    </div>
    <div class="manner">
      <${Choice} label="Step by" options=${[["action","By action"],["round","By round"]]} value=${by} onPick=${one=>playback.
stepBy(one)} />
      <button type="button" class="speed" data-repeats title="Speed" aria-label="Speed: ${speed}×" onClick=${faster}>${speed===
.5?"½":speed}×</button>
    </div>
  </footer>`}var NEIGHBOURS=40;function Words({frame:{patch}}){return patch.entry?html`<${Sentence} entry=${patch.entry} />`:html`<span class="sentence">The field changes</span>`}
function ActionList({playback,reel}){const{place}=playback;const list=useRef9(null);useLayoutEffect9(()=>list.current?.querySelector(
"[aria-current=true]")?.scrollIntoView({block:"nearest"}),[place,reel,innerHeight]);const first=Math.max(0,place-NEIGHBOURS);
const struck=useMemo4(()=>takenBack(reel.frames.flatMap(({patch})=>patch.entry??[]).reverse()),[reel]);return html`<ol class="story" aria-label="Actions" ref=${list}>
    ${!first&&html`<li class="setup" aria-current=${!place}><button type="button" onClick=${()=>playback.seek(0)}><span class="sentence">The start</span></button></li>`}
    ${reel.frames.slice(first,place+NEIGHBOURS).map((frame,index)=>{const[own,{entry}]=[first+index+1,frame.patch];const side=frame.
colour===null?void 0:sideStyle(frame.colour);const gone=struck.has(entry?.id);return html`<li key=${frame.mark} class="${entry?.
kind??"setup"} ${own>place?"ahead":""} ${gone?"taken-back":""}" aria-current=${own===place} style=${side}>
        <button type="button" onClick=${()=>playback.show(own)}>${gone&&html`<${TakenBack} />`}<${Words} frame=${frame} /></button>
        ${own===place&&!!entry?.details.length&&html`<details><summary>Details</summary><${Rows} rows=${entry.details} rule=${entry.
rule} /></details>`}
      </li>`})}
  </ol>`}function onKey(playback,event){const{board:board2}=playback;const keys={" ":()=>playback.playing?playback.pause():
playback.play(),ArrowLeft:()=>playback.step(-1),ArrowRight:()=>playback.step(1),Home:()=>playback.seek(0),End:()=>playback.
seek(playback.length),"+":()=>zoomBy(board2,1.25),"=":()=>zoomBy(board2,1.25),"-":()=>zoomBy(board2,.8),0:()=>board2.goHome()};
const target=event.target;const theirs=event.key===" "&&target.matches(":is(button, summary):focus-visible");const elsewhere=target.
closest("dialog")?.matches(":not(.timeline)");if(theirs||elsewhere||event.ctrlKey||event.metaKey||event.altKey||!keys[event.
key])return;event.preventDefault();keys[event.key]()}function Timeline({playback,title,leave,onClose,tools,notice,children}){
useWatching(playback);const element=useRef9(null);useModal(element,onClose);useLayoutEffect9(()=>{element.current?.focus();
playback.board.resized=()=>playback.changed();const listener=event=>onKey(playback,event);addEventListener("keydown",listener);
return()=>{removeEventListener("keydown",listener);playback.pause()}},[playback]);const refocus=({detail,target})=>detail&&
target.closest("button, summary")&&element.current?.focus();const{reel,board:board2,battle:battle2,place}=playback;return html`<dialog class="timeline" ref=${element} aria-label=${title} tabindex="-1" onClick=${refocus}>
    <header>
      <hgroup><h2>${title}</h2><p class="quiet">${battle2.setting?.name}</p></hgroup>
      ${reel&&html`<b class="when">${titleOf(roundAt(reel,place))}</b>`}
      <div class="turns"><${TurnOrder} battle=${battle2} /></div>
      <div class="tools">${tools}</div>
      <button type="button" class="leave" onClick=${onClose}>${leave}</button>
    </header>
    <${BoardView} board=${board2}>
      <div class="over">${notice}</div>
      <${IconButton} icon="maximize" label="Fit the battle" onClick=${()=>board2.goHome()} />
    <//>
    <aside>${reel&&html`<${ActionList} playback=${playback} reel=${reel} />`}${children}</aside>
    ${reel&&html`<${Track} playback=${playback} reel=${reel} />`}
  </dialog>`}var timeline=Object.assign(new Observable,{open:false});var openTimeline=()=>Object.assign(timeline,{open:true}).changed();
var closeTimeline=()=>Object.assign(timeline,{open:false}).changed();function follow(client2,playback,audience,report){const stopped=new AbortController;
let have=null;const catchUp=new CoalescedTask(async()=>{try{const onPart=playback.reel?void 0:part=>playback.load(part);
have=await fetchReel(audience,{have,onPart,signal:stopped.signal,seat:client2.seatToken});playback.load(have);report(null)}catch(error){
if(!stopped.signal.aborted)report(error.message)}});catchUp.run();const stopWatching=client2.battle.watch(()=>catchUp.run());
return()=>{stopWatching();stopped.abort()}}function useLiveReel(client2,audience){const playback=useMemo5(()=>new Playback,
[]);const[fault,report]=useState23(null);const online=client2.status==="online";useWatching(playback);useEffect17(()=>online?
follow(client2,playback,audience,report):void 0,[audience,online]);useEffect17(()=>report(null),[playback.place]);return{
playback,report,trouble:online?fault:"Offline: the connection to the game is lost."}}function LiveTimeline({client:client2,
live:{playback,trouble},tools,children}){const asked=client2.prompt&&(client2.prompt.rolls.length||client2.prompt.offers.
length);const call=asked?"The game is waiting for you.":hasTurn(client2)?"In the live game, it is your turn.":null;const notice=html`${trouble&&
html`<p class="trouble" role="alert">${trouble}</p>`}${call&&html`<p role="status">${call}</p>`}`;return html`<${Timeline} playback=${playback} title="Timeline" leave="Back to live" onClose=${closeTimeline} tools=${tools} notice=${notice}>${children}<//>`}
function PlayersTimeline({client:client2}){return html`<${LiveTimeline} client=${client2} live=${useLiveReel(client2,"pu\
blic")} />`}function TimelineDialog({client:client2,Shown=PlayersTimeline}){useWatching(timeline,client2);return timeline.
open&&html`<${Shown} client=${client2} />`}var LEGIBLE_SCALE=14;var MAX_EDGES=4;var VERBS={strike:"strikes",shoot:"shoots",shove:"shoves",charge:"charges",grapple:"\
grapples"};var flows=new WeakMap;function flowOf(layout,parts){const steps=new Map;for(const{path}of parts){for(let index=1;index<
path.length;index++){const ends=path.slice(index-1,index+1);steps.set(`${ends}`,{ends,takers:1+(steps.get(`${ends}`)?.takers??
0)})}}const byWidth=new Map;for(const{ends,takers}of steps.values()){const width=Math.min(.5,.07*Math.round(Math.sqrt(takers)));
byWidth.set(width,line(layout.centres(ends),byWidth.get(width)))}return byWidth}function bodyAfter(battle2,{who,path,facing}){
const token=battle2.tokens.get(who);const body=token&&battle2.bodyOf(token);return body&&path.length?{...body,at:path[path.
length-1],facing}:body}function figureOf({battle:battle2,layout},part){const body=bodyAfter(battle2,part);if(!body)return null;
const[{offset,spine,radius},head]=[shapeOf(layout,body),layout.centre(body.at)];return{body,head,centre:{x:head.x+offset.
x,y:head.y+offset.y},spine,radius}}function drawPlanBelow(stage,plan){const{pen,layout,battle:battle2}=stage;const flow=flows.
get(plan)??flowOf(layout,plan.parts);flows.set(plan,flow);const colour=paleSideColour(battle2.tokens.get(plan.parts[0]?.
who)?.colour??0);stage.inField();pen.globalAlpha=.6;for(const[width,path]of flow)stroke(pen,path,colour,width);pen.globalAlpha=
1}function drawPointing({pen},from,tip2,colour,width,dashes){const[angle,barb]=[bearing(from,tip2),.2+1.7*width];const shaft=line(
[from,toward(tip2,angle,-.7*barb)]);const head=line([tip2,toward(tip2,angle+2.6,barb),toward(tip2,angle-2.6,barb),tip2]);
stroke(pen,shaft,"rgb(21 24 28 / 0.7)",width+.08,dashes);stroke(pen,head,INK,.08);stroke(pen,shaft,colour,width,dashes);
fill(pen,head,colour)}function drawAim(stage,from,{how,at},lit){const goal=stage.layout.centre(at);if(distance(from,goal)<
1)return;const angle=bearing(from,goal);const[start,tip2]=[toward(from,angle,.6),toward(goal,angle,-.5)];if(how==="shoot")
drawPointing(stage,start,tip2,"#fff",lit?.1:.04,[.2,.3]);else drawPointing(stage,start,tip2,how==="strike"||how==="grapp\
le"?"#fff":AMBER,.12)}function spareFigure({labels},{x,y}){labels.spare({left:x-.5,top:y-.2,right:x+.5,bottom:y+.2})}function drawPlate2({
pen},at,colour){stroke(pen,line([-.28,.28].map(far=>toward(at,0,far))),colour,.54)}function drawPart(stage,{who,path,aims,
kept},{body,centre,spine,radius},edge2){const{pen,battle:battle2,camera}=stage;const aim=aims.find(({percent:percent2})=>percent2!==
0)??aims[0];const hexes=footprintHexes(body);const alone=path.length>0&&!hexes.some(hex=>battle2.bodiesAt(hex).length);const legible2=camera.
scale>=LEGIBLE_SCALE;stage.inField(centre);if(path.length){for(const hex of hexes)stage.busy.add(hexKey(hex));const shape=outline(
spine,alone?radius-.05:radius+.12);if(alone)fill(pen,shape,`${darkSideColour(body.colour)}d0`);stroke(pen,shape,edge2??paleSideColour(
body.colour),edge2?.13:.06,edge2?[]:[.14,.14])}if(kept){fill(pen,outline(spine,radius),"rgb(21 24 28 / 0.55)");drawIcon(
pen,"grab",{x:0,y:0},.9,SKY,0,true)}else if(aim?.percent!==void 0&&legible2){const spot={x:0,y:alone?0:.42};spareFigure(
stage,{x:centre.x,y:centre.y+spot.y});if(!alone)drawPlate2(stage,spot,INK);if(aim.band)drawPie(pen,aim.percent,spot,alone?
.32:.2,"#fff");else drawText(pen,`${Math.round(aim.percent)}%`,spot,alone?.48:.42,"#fff")}else if(alone&&legible2){const icon=iconOf(
battle2.tokens.get(who)??body);if(icon)drawIcon(pen,icon,{x:0,y:0},.8,"rgb(255 255 255 / 0.4)")}}function drawStandingOrders(stage,parts){
const{pen,layout,battle:battle2}=stage;const goals=new Map;for(const{who,target,toward:place,kept}of parts){const[goal,token]=[
battle2.tokens.get(target??"")?.at??place,battle2.tokens.get(who)];if(!goal||!token||kept)continue;if(!goals.get(hexKey(
goal))?.bound.push(token.at))goals.set(hexKey(goal),{goal,bound:[token.at]})}stage.inField();for(const{goal,bound}of goals.
values()){const[from,to]=[middle(layout.centres(bound)),layout.centre(goal)];stroke(pen,disc(to,.95),INK,.22);stroke(pen,
disc(to,.95),SKY,.12);if(distance(from,to)>3)drawPointing(stage,from,toward(to,bearing(from,to),-1.1),SKY,.13,[.01,.4])}}
function lossText({hp,stun,down,edge:edge2}){const said=[hp&&`−${hp} hp`,stun&&`${stun} stun or control`,down&&`${down}\
% down`,edge2&&`${edge2}% over the edge`];return said.filter(Boolean).join(" · ")}function partText({tokens},{who,path,
aims,idle,kept}){const deeds=aims.map(aim=>{const deed=aim.how==="door"?"tries the door":`${VERBS[aim.how]} ${tokens.get(
aim.target??"")?.name??""}`;return aim.percent===void 0?deed:`${deed} (${chanceText(aim)})`});const otherwise=kept?"is k\
ept back":path.length?"moves":idle||"stands ready";return`${tokens.get(who)?.name} ${[...new Set(deeds)].join(", ")||otherwise}`}
function drawLoss(stage,{who,hp}){const victim=stage.battle.tokens.get(who);if(!victim||!hp)return;const at=toward(stage.
layout.centre(victim.at),Math.PI/2,victim.rides?-.42:.42);spareFigure(stage,at);drawPlate2(stage,at,DANGER);drawText(stage.
pen,`−${hp<10?hp:Math.round(hp)}`,at,.42,INK)}function drawPlanAbove(stage,{parts,losses},{lit,placed}){const{pen,layout,
battle:battle2,labels}=stage;const figures=parts.flatMap(part=>{const figure=figureOf(stage,part);return figure?{part,figure}:
[]});const victims=new Set(losses.flatMap(({who,hp})=>hp?battle2.tokens.get(who)?.name:[]));labels.drop(name=>victims.has(
name)||victims.size>0&&/ \d+$/.test(name));drawStandingOrders(stage,parts);if(lit?.path.length){stroke(pen,line(layout.centres(
lit.path)),INK,.24);stroke(pen,line(layout.centres(lit.path)),"#fff",.13)}for(const{part,figure}of figures)drawPart(stage,
part,figure,part===lit?"#fff":part.who in placed?SKY:void 0);stage.inField();for(const{part,figure}of figures)for(const aim of part.
aims)drawAim(stage,figure.head,aim,part===lit);for(const loss of stage.camera.scale>=LEGIBLE_SCALE?losses:[])drawLoss(stage,
loss);for(const loss of losses.filter(({edge:edge2})=>edge2).slice(0,MAX_EDGES)){const near=layout.centre(battle2.tokens.
get(loss.who)?.at??[0,0]);const style={pill:DANGER,size:.85,near};labels.add(`${loss.edge}% over the edge`,around(near,-Math.
PI/2,[1.2,2.2]),style)}}import{useLayoutEffect as useLayoutEffect10,useRef as useRef10,useState as useState24}from"preact/hooks";var HIDEABLE=["buttons","log","budget"];function useMeasured(measure){const ref=useRef10(null);useLayoutEffect10(()=>{const element=ref.
current;if(!element)return;const[sizes,contents]=[new ResizeObserver(()=>measure(element)),new MutationObserver(()=>measure(
element))];sizes.observe(element);contents.observe(element,{subtree:true,childList:true,characterData:true,attributeFilter:[
"open","data-still"]});return()=>{sizes.disconnect();contents.disconnect()}},[]);return ref}var useRoomForPreview=()=>useMeasured(
panel=>{const body=panel.querySelector(".preview .body");const still=panel.hasAttribute("data-still");if(!still)panel.dataset.
spared="";for(const part of still?["log"]:HIDEABLE)if(body&&body.scrollHeight>body.clientHeight+1&&!panel.dataset.spared?.
includes(part))panel.dataset.spared+=` ${part}`});function Scroller({children}){const[more,setMore]=useState24(false);const measure=({
scrollHeight,scrollTop,clientHeight})=>setMore(scrollHeight-scrollTop-clientHeight>4);const body=useMeasured(measure);const onward=()=>body.
current?.scrollBy(0,body.current.clientHeight*.7);const opened=({target})=>{if(!(target instanceof HTMLElement&&target.matches(
".working[open]")&&body.current&&isTouchScreen()))return;body.current.scrollBy(0,target.getBoundingClientRect().top-body.
current.getBoundingClientRect().top)};return html`<div class="body" ref=${body} onToggleCapture=${opened} onScroll=${()=>body.
current&&measure(body.current)}>${children}</div>
    ${more&&html`<div class="more"><button type="button" data-repeats onClick=${onward}>More below<${Icon} name="chevron-down" /></button></div>`}`}var MAX_LOSSES=4;var FORECAST_PAUSE_MS=350;var tacticOf=parts=>parts.every(({tactic})=>tactic===parts[0].tactic)&&parts[0]?.
tactic||"";function ordersText({client:client2,places},parts){const said=new Map;for(const{who,target,toward:toward2,kept}of parts){
const victim=client2.battle.tokens.get(target??"");const goal=victim?`going for ${victim.name}`:toward2&&"advancing to a\
 place";const words=kept?"kept back":who in places?"placed":goal;if(words)said.set(words,1+(said.get(words)??0))}return capital(
[...said].map(([words,many])=>many<parts.length?`${many} ${words}`:words).join(", "))}function Band({plan,answer,band}){
const[name,parts]=[plan.nameOf(band),plan.partsOf(band)];const[tactic,orders]=[tacticOf(parts),ordersText(plan,parts)];const formation=plan.
client.battle.formations.get(band[0].formation??"");const choose2=event=>{plan.instruct(band,{tactic:inputOf(event).value});
if(inputOf(event).matches(":hover"))inputOf(event).blur()};return html`<li>
    <button type="button" class="pick" title="Pick them" aria-pressed=${band.every(({id})=>plan.picked.includes(id))} onClick=${()=>plan.
togglePicked(band)}>
      ${formation?html`<${Banner} formation=${formation} />`:html`<${Portrait} token=${band[0]} />`}<span class="name">${name}</span>
    </button>
    <select aria-label="Tactic of ${name}" value=${tactic} onChange=${choose2}>
      ${!tactic&&html`<option value="">Mixed</option>`}
      ${answer.tactics.map(one=>html`<option value=${one.tactic} title=${one.about}>${one.label}</option>`)}
    </select>
    <${IconButton} icon="hand" label="Keep ${name} back" pressed=${parts.length>0&&parts.every(({kept})=>kept)} onClick=${()=>plan.
toggleKept(band)} />
    ${orders&&html`<p class="standing"><span>${orders}</span><button type="button" aria-label="Clear the orders of ${name}" onClick=${()=>plan.
instruct(band,{clear:true,kept:false})}>Clear</button></p>`}
  </li>`}function Tactics({plan,answer}){const{scope,picked}=plan;const[name,parts]=[plan.nameOf(scope),plan.partsOf(scope)];
const kept=parts.every(part=>part.kept);return html`<div class="scope"><b class="name">${name}</b>
      ${picked.length>0&&html`<button type="button" aria-keyshortcuts="k" onClick=${()=>plan.toggleKept(scope)}>${kept?"\
Put back":"Keep back"}</button>`}
      <button type="button" title="Drop their tactics, victims and places" onClick=${()=>plan.instruct(scope,{clear:true})}>Clear orders</button>
    </div>
    <div class="tactic-buttons" role="group" aria-label="Tactic for ${name}">
      ${answer.tactics.map(({tactic,label,about})=>html`<button type="button" title=${about} aria-pressed=${tactic===tacticOf(
parts)} onClick=${()=>plan.instruct(scope,{tactic})}>${label}</button>`)}
    </div>`}function AllTold({plan,command:{who,places}}){const query={ask:"forecast",who,places};const told=useAnswer(plan.
client,query,[],FORECAST_PAUSE_MS);const why=`The mean of ${told?.plays} trial plays, with falls, trampling, and blows t\
hrough any gap that opens`;return html`<p class="all-told" title=${told&&why}>${told&&html`With all that may follow: about <b>${told.
hp} hp</b>, and <b>${told.down}</b> down`}</p>`}function Losses({plan,answer:{losses,hp,rolls,command,digest}}){const{tokens,
setting}=plan.client.battle;const whose=losses.every(({who})=>tokens.get(who)?.side===setting?.party)?"the party":"their\
 foes";const rows=losses.map(loss=>html`<li><span class="name">${tokens.get(loss.who)?.name}</span><span class="quiet">${loss.
faces}</span><b>${lossText(loss)}</b></li>`);const folded=rows.splice(rows.length>MAX_LOSSES+1?MAX_LOSSES:rows.length);return html`${!!hp&&
html`<p class="odds"><b>${hp} hp</b>expected loss to ${whose}</p>`}
    ${boot.role==="gm"&&rolls&&command&&html`<${AllTold} key=${JSON.stringify([digest,command,hp])} plan=${plan} command=${command} />`}
    ${rows.length>0&&html`<ul class="losses" aria-label="Expected losses">${rows}</ul>`}
    ${folded.length>0&&html`<details class="working"><summary>${folded.length} more</summary><ul class="losses">${folded}</ul></details>`}`}
function PlanCard({plan,held,brief,children}){useWatching(plan);const{subject,answer,fault,client:client2,hidden,members,
picked}=plan;const play=(typed2=false)=>!held&&plan.play(typed2);const choose2=place=>()=>{const one=answer?.tactics[place];
if(one)plan.instruct(plan.scope,{tactic:one.tactic})};useKeys({enter:()=>void play(),k:()=>picked.length&&plan.toggleKept(
plan.scope),...Object.fromEntries([0,1,2,3,4,5,6,7,8].map(place=>[place+1,choose2(place)]))});if(!subject||!members.length)
return null;const[refusal,stuck]=[fault??answer?.refusal,!!held||plan.sending||!answer?.command];const press=isTouchScreen()?
"tap":"click";const steering=answer&&html`<ul class="bands" aria-label="Standing orders">${plan.bands.map(band=>html`<${Band} key=${band[0].
id} plan=${plan} answer=${answer} band=${band} />`)}</ul>
      ${(!brief||picked.length>0)&&html`<${Tactics} plan=${plan} answer=${answer} />`}
      ${hidden.length>0&&members.some(one=>!one.hidden)&&html`<${Tick} label="Bring in the ${hidden.length} out of sight" checked=${plan.
withHidden} onChange=${on=>plan.takeHidden(on)} />`}`;return html`<section class="card preview turn-plan" aria-label="Plan of the turn" aria-busy=${!answer&&
!fault}>
    <header><h2>${subject.title}</h2>${children}<${IconButton} icon="x" label="Close the plan" onClick=${()=>plan.close()} /></header>
    <${Scroller}>
      ${refusal?html`<${Notes} notes=${[{text:refusal,tone:"bad"}]} />`:html`<p role="status">${answer?.summary??"Planni\
ng…"}</p>`}
      ${brief&&steering}
      ${answer&&html`<${Losses} plan=${plan} answer=${answer} /><${Notes} notes=${answer.notes} />`}
      ${!brief&&steering}
      <p class="quiet advice">Drag from a creature to send its kind for a foe or to a place. Drag a ghost to move one. ${capital(
press)} one to pick him, and double-${press} to keep him back.</p>
    <//>
    <footer>
      <button type="button" class="primary" disabled=${stuck} onClick=${()=>play()}>${held??"Play the turn"}</button>
      ${answer?.rolls&&!held&&!client2.seat?.real_dice&&html`<button type="button" disabled=${stuck} onClick=${()=>play(
true)}>Enter my dice</button>`}
    </footer>
  </section>`}var LiveQuery=class extends Observable{answer=null;superseded=null;mayConfirm=()=>true;fault=null;sending=false;#asking=new CoalescedTask(
()=>this.#askOnce(),()=>{this.#edited=false});#edited=false;#generation=0;constructor(client2){super();this.client=client2;
client2.battle.onNews(()=>this.#asking.run());client2.onOnline(()=>this.#asking.run())}question(){return null}async ask(){
const question=this.question();return question&&this.client.ask(question)}refresh(){[this.#edited,this.superseded]=[true,
null];this.#asking.run();this.changed()}forget(){this.#generation++;[this.answer,this.fault]=[null,null];this.refresh()}async#askOnce(){
const generation=this.#generation;const reply=await this.ask();if(!reply||generation!==this.#generation)return;if(!this.#edited&&
reply.ok&&reply.result?.digest!==this.answer?.digest)this.superseded=this.answer;[this.answer,this.fault]=reply.ok?[reply.
result,null]:[null,reply.error];this.changed()}async send(typed2=false){if(this.sending||!this.mayConfirm())return false;
this.sending=true;this.changed();if(this.#edited)await this.#asking.running;const{command,digest}=this.answer??{};const done=!!command&&
await this.carryOut(command,digest,typed2);this.sending=false;if(!done&&command)this.#asking.run();this.changed();return done}carryOut(command,digest,typed2){
return this.client.order(command,digest,typed2)}};var idsOf=tokens=>tokens.map(({id})=>id);var TurnPlan=class extends LiveQuery{subject=null;picked=[];places={};withHidden=false;#playing=false;#ended;constructor(client2,ended){
super(client2);this.#ended=ended;client2.battle.onNews(news=>this.#onNews(news));client2.watch(()=>{if(!this.sending&&!client2.
prompt)this.#playing=false})}#onNews({another,patch:{entry}}){if(!this.subject)return;if(this.#playing&&entry)this.close(
this.members.filter(({id})=>this.partOf(id)?.kept));else if(another||entry?.kind==="turn"||!this.members.length)this.close()}open(subject,withHidden=false){
[this.subject,this.picked,this.places,this.#playing]=[subject,[],{},false];this.withHidden=withHidden||this.hidden.length===
this.#able.length;this.forget()}close(kept=[]){if(!this.subject)return;this.subject=null;this.forget();this.#ended(kept)}get#able(){
const{battle:battle2}=this.client;return(this.subject?.ids??[]).flatMap(id=>battle2.tokens.get(id)??[]).filter(one=>takesTurns(
battle2,one))}get hidden(){return this.#able.filter(one=>one.hidden)}get members(){return this.#able.filter(one=>this.withHidden||
!one.hidden)}get bands(){return byPlace(this.members,true)}get scope(){const picked=this.members.filter(({id})=>this.picked.
includes(id));return picked.length?picked:this.members}partOf(id){return this.answer?.parts.find(({who})=>who===id)}partsOf(some){
const ids=new Set(idsOf(some));return this.answer?.parts.filter(({who})=>ids.has(who))??[]}nameOf(some){const[band,...others]=byPlace(
some,true);if(others.length)return some.length===this.members.length?`All ${some.length}`:`${some.length} picked`;return this.
client.battle.formations.get(band[0].formation??"")?.name??nameOfBand(band)}async ask(){const who=idsOf(this.members);if(!who.
length)return null;const places=Object.fromEntries(Object.entries(this.places).filter(([id])=>who.includes(id)));const reply=await this.
client.ask({ask:"turn",who,places});if(reply.ok&&!reply.result.refusal)reply.result.command={do:"auto",who,places};return reply}async play(typed2=false){
if(this.#playing)return;this.#playing=true;const done=await this.send(typed2);if(!done)this.#playing=false;else if(!this.
client.prompt)this.close()}takeHidden(on){this.withHidden=on;this.refresh()}togglePicked(some){const ids=idsOf(some);const others=this.
picked.filter(id=>!ids.includes(id));this.pick(this.picked.length-others.length===ids.length?others:[...others,...ids])}pick(ids){
this.picked=ids;this.changed()}place(token,hex){this.places={...this.places,[token.id]:hex};return this.partOf(token.id)?.
kept?this.instruct([token],{kept:false}):this.refresh()}#named(some){const{battle:battle2}=this.client;const[first,ids]=[
some[0],idsOf(some)];if(boot.role!=="gm"||some.length<2)return ids;const all=[...battle2.tokens.values()].filter(one=>takesTurns(
battle2,one));const are=test=>some.every(test)&&all.filter(test).length===ids.length;if(are(one=>one.side===first.side))
return`side:${first.side}`;return are(one=>kindOf(one)===kindOf(first))?`kind:${kindOf(first)}`:ids}async instruct(some,orders){
const released=!orders.clear&&this.partsOf(some).every(({kept})=>kept)?{kept:false}:{};const placed=orders.kept===void 0||
orders.clear?idsOf(some).filter(id=>id in this.places):[];const answer=await this.client.attempt({do:"orders",who:this.#named(
some),...released,...orders});if(!placed.length)this.client.report(answer);this.places=Object.fromEntries(Object.entries(
this.places).filter(([id])=>!placed.includes(id)));this.refresh()}toggleKept(some){return this.instruct(some,{kept:!this.
partsOf(some).every(({kept})=>kept)})}};var PAUSE_MS2=60;function reportView(client2,board2,wanted2=()=>true){let[timer,told,house]=[0,"",client2.house];const tell=async()=>{
const look={signal:"look",battle:board2.battle.id,box:board2.camera.view};const news=JSON.stringify(look)!==told&&look.battle&&
board2.camera.width;if(news&&client2.status==="online"&&wanted2()){told=JSON.stringify(look);await client2.signal(look);
timer=setTimeout(tell,PAUSE_MS2)}else timer=0};const soon=()=>{if(!timer)timer=setTimeout(tell,PAUSE_MS2)};board2.drawHooks.
add(soon);client2.watch(()=>{if(client2.status!=="online"||client2.house!==house)told="";house=client2.house;soon()})}var Host=class extends Observable{dialog="";tables=[];unseen=[];constructor(client2,board2){super();this.client=client2;
this.board=board2;client2.on("tables",tables=>{const more=tables.length!==this.tables.length;this.tables=tables;board2.redraw();
if(more)this.changed()});client2.on("connect",()=>{this.unseen=[]});client2.on("unseen",unseen=>{this.unseen=unseen;this.
changed()});client2.watch(()=>{const{rolls=[],offers=[]}=client2.prompt??{};openDialogs.setAsked([...rolls,...offers].some(
({owner})=>!owner))});board2.drawHooks.add(stage=>this.#outline(stage));reportView(client2,board2,()=>client2.house.tv?.
camera==="mirror")}open(dialog){this.dialog=dialog;this.changed()}async arrange(house){this.client.report(await this.client.
request({do:"arrange",house}))}async answerRejoin(number,allow){this.client.report(await this.client.request({do:"answer\
_rejoin",number,allow}))}get#views(){return this.tables.flatMap(sight=>sight?.battle===this.client.battle.id?sight.box:[])}lockHere(){
this.arrange({camera:"locked",lock:{battle:this.client.battle.id,box:this.board.camera.view}})}nudge(across,down){const{
lock}=this.client.house.tv??{};if(lock?.battle!==this.client.battle.id)return;const[wide,tall]=this.board.layout.pointy?
[Math.sqrt(3),3]:[3,Math.sqrt(3)];const[x,y,{left,top,right,bottom}]=[across*wide,down*tall,lock.box];this.arrange({lock:{
...lock,box:{left:left+x,top:top+y,right:right+x,bottom:bottom+y}}})}#outline(stage){const{pen,camera,labels,view}=stage;
if(this.client.house.curtain||this.client.house.tv?.camera==="mirror")return;const pixel=1/camera.scale;for(const box of this.#views){
if(!overlap(box,view)||within(view,box))continue;const frame=rectangle(box);stage.inField();pen.globalAlpha=.75;stroke(pen,
frame,INK,4*pixel);stroke(pen,frame,CREAM,1.5*pixel,[9*pixel,7*pixel]);pen.globalAlpha=1;const room=grown(view,-26*pixel);
const[x,y]=[Math.max(box.left,room.left),Math.min(box.bottom,room.bottom)];const spots=[{x,y:box.bottom},{x,y:box.top},{
x:box.left,y},{x:box.right,y}];const at=spots.find(({x:x2,y:y2})=>within({left:x2,right:x2,top:y2,bottom:y2},view));if(at)
labels.add("TV",[at],{pill:CREAM,size:.75})}}};import{useState as useState25}from"preact/hooks";var mapImageTool=board2=>({board:board2,grab:()=>false});function ImageCard({tool,client:client2,tabs}){const[aligning,setAligning]=useState25(
false);const laid=client2.battle.setting?.backdrop;const pick2=event=>{const[file]=inputOf(event).files??[];if(file)importFile(
file);inputOf(event).value=""};return html`<section class="card landscape" aria-label="Map image">${tabs}
    <div class="buttons map-image">
      <label class="button"><${Icon} name="upload" />${laid?"Replace":"Choose an image"}<input type="file" class="unseen" accept="image/png,image/jpeg,image/webp,.dd2vtt,.df2vtt,.uvtt" onChange=${pick2} /></label>
      ${laid&&html`<button type="button" onClick=${()=>setAligning(true)}><${Icon} name="crosshair" />Line up</button>
        <button type="button" onClick=${()=>client2.order({do:"backdrop",backdrop:null})}><${Icon} name="trash-2" />Remove</button>`}
    </div>
    <p class="quiet">${laid?"The image is only a picture. Paint height, water and walls over it for the rules to know th\
em.":"A PNG, JPEG or WebP lies under the hexes. You can also drop one, or a Universal VTT map, anywhere on this page."}</p>
    ${aligning&&laid&&html`<${Realign} client=${client2} board=${tool.board} laid=${laid} onClose=${()=>setAligning(false)} />`}
  </section>`}var HOW={brush:"Drag to $, with Shift for a straight line.",line:"Drag from one end to the other.",box:"Drag from corner\
 to corner.",fill:"Click a room to $ it, as far as its walls, doors and rock."};function FogCard({tool,client:client2}){
useWatching(tool,client2.battle);const{fog,tokens}=client2.battle;const unseen=[...tokens.values()].filter(({fogged})=>fogged).
length;const state=fog?`${unseen||"No"} ${unseen===1?"creature is":"creatures are"} under the fog.`:"The players see the\
 whole field.";const way=(cover,icon,name)=>html`<button type="button" aria-pressed=${tool.covers===cover} disabled=${!(cover||
fog)} onClick=${()=>tool.set({chosen:cover})}><${Icon} name=${icon} />${name}</button>`;return html`<section class="card landscape" aria-label="Fog"><h2>Fog</h2>
    <div class="joined"><div class="choice" role="group" aria-label="The brush">${way(false,"eye","Reveal")}${way(true,"\
cloud-fog","Cover")}</div></div>
    <${BrushChoice} tool=${tool} />
    <p class="quiet">${HOW[tool.shape].replace("$",tool.covers?"cover":"reveal")}</p>
    <div class="group-deeds">
      <button type="button" disabled=${!fog} onClick=${()=>tool.all(false)}>Reveal all</button>
      <button type="button" onClick=${()=>tool.all(true)}>Cover all</button>
    </div>
    <p class="quiet" role="status">${state}</p>
  </section>`}var FogTool=class extends Brush{shapes=[["brush","Brush"],["line","Line"],["box","Box"],["fill","Room"]];radius=1;wash="\
rgb(255 194 75 / 0.07)";chosen=null;get covers(){return!this.client.battle.fog||!!this.chosen}#order(where){this.set({chosen:this.
covers});this.client.order({do:"fog",cover:this.covers,...where})}lay(hexes){this.#order({hexes})}tap(spot){if(this.shape!==
"fill")return super.tap(spot);if(this.board.layout.contains(spot.hex))this.#order({room:spot.hex})}joins(from,to){const{
edges,grounds}=this.client.battle;return!grounds.get(hexKey(from))?.solid&&(edges.get(edgeKey([from,to]))?.kind??"parape\
t")==="parapet"}async all(cover){if(await this.client.order({do:"fog",cover}))this.set({chosen:!cover})}};var GroundTool=class extends Brush{paint="height";feet=-30;get#coat(){const{paint:paint3}=this;const bare={difficult:false,
water:false,solid:false};if(paint3==="height")return{elevation_ft:Math.round(this.feet)};if(paint3==="clear")return{...bare,
elevation_ft:0,surface:this.client.battle.setting?.surface};if(paint3==="tree")return{...bare,solid:true,difficult:true};
if(paint3==="difficult"||paint3==="water"||paint3==="solid")return{...bare,[paint3]:true};return{...bare,surface:paint3}}lay(hexes){
this.client.order({do:"paint",hexes,...this.#coat})}#look(hex){const{elevation_ft=0,difficult,solid,water,surface}=this.
client.battle.grounds.get(hexKey(hex))??{};return`${elevation_ft} ${!difficult} ${!solid} ${!water} ${surface??""}`}joins(from,to){
return this.#look(from)===this.#look(to)&&super.joins(from,to)}};var LabelTool=class extends Observable{at=null;text="";secret=false;#over=null;#carried=null;#client;#board;constructor(client2,board2){
super();this.#client=client2;this.#board=board2;client2.battle.onNews(({another})=>this.at&&(another||!board2.layout.contains(
this.at))&&this.cancel())}get busy(){return!!(this.at||this.#carried)}get mapLabels(){return this.#board.mapLabels.all}get label(){
return this.at?this.#labelAt(this.at):void 0}#labelAt(hex){return this.#client.battle.grounds.get(hexKey(hex))?.label}#meant({
hex,point,keyed}){return keyed||this.#labelAt(hex)?hex:this.#board.mapLabels.at(point)??hex}set(change){Object.assign(this,
change);this.#board.redraw();this.changed()}open(at){this.#board.reveal([at],3);this.set({at,text:"",...this.#labelAt(at)})}async write(text=this.
text.trim()){const{at,secret,label}=this;const unchanged=label?label.text===text&&label.secret===secret:!text;if(at&&!unchanged&&
!await this.#client.order({do:"label",at,text:text||null,secret}))return false;if(this.at===at)this.cancel();return true}hover(spot){
if(!spot)this.#carried=null;this.#over=spot&&this.#meant(spot)}async tap(spot){const at=this.#meant(spot);if(this.at&&sameHex(
at,this.at))return this.set({at:[...at]});if(this.at&&!await this.write())return;if(this.#board.layout.contains(at))this.
open(at)}grab(spot){const from=this.#meant(spot);if(!this.#labelAt(from))return false;if(this.at)this.write();this.#carried=
{from,by:[from[0]-spot.hex[0],from[1]-spot.hex[1]]};return true}drag({hex}){const[q,r]=this.#carried?.by??[0,0];this.#over=
[hex[0]+q,hex[1]+r]}drop(spot){this.drag(spot);const[at,to]=[this.#carried?.from,this.#over];this.#carried=null;if(at&&to&&
!sameHex(at,to))this.#client.order({do:"move_label",at,to})}cancel(){this.#carried=null;this.set({at:null,text:""})}draw(stage){
const{layout,labels}=stage;const[{at,text,secret},over]=[this,this.#over];stage.inField();if(over&&layout.contains(over))
highlight(stage,[over],"rgb(255 255 255 / 0.1)","#fff",.04);if(at)highlight(stage,[at],"rgb(255 194 75 / 0.2)",AMBER,.06);
if(at&&text.trim()&&!this.label)labels.add(text,[layout.centre(at)],mapLabelStyle(stage,{text,secret}));const carried=this.#carried&&
this.#labelAt(this.#carried.from);if(carried&&over)labels.add(carried.text,[layout.centre(over)],{...mapLabelStyle(stage,
carried),alpha:.7})}};import{io}from"socket.io-client";var TICK_MS=125;var TICKS={between:3,silence:4,knock:12,echo:4,loading:80,blindConnect:32,
connect:48,door:12};var SLOW_BEAT_MS=1e3;var Connection=class{loaded=false;#now=0;#heardAt=0;#timesHeard=0;#pausedUntil=0;#reconnectAt=Number.
POSITIVE_INFINITY;#connecting=true;#outage=false;#beating=false;#knocks=new Map;#skew=null;#lost;constructor(hello,lost){
this.#lost=lost;this.socket=io({transports:["websocket","polling"],tryAllTransports:true,reconnection:false,auth:give=>give(
hello())});this.socket.on("connect",()=>{[this.#connecting,this.#beating,this.loaded]=[false,false,false];this.#hear();this.#beat()});
this.socket.on("connect_error",()=>{this.#connecting=false});this.socket.io.on("packet",()=>this.#hear());setInterval(()=>this.#tick(),
TICK_MS);document.addEventListener("visibilitychange",()=>document.hidden||this.#wake());for(const event of["online","of\
fline"])addEventListener(event,()=>this.#wake())}timeIn(seconds){return this.#skew===null?void 0:(Date.now()+this.#skew)/
1e3+seconds}reconnect(){this.socket.disconnect().connect();[this.#connecting,this.#outage]=[true,false];this.#hear()}pause(forGood){
this.socket.disconnect();this.#pausedUntil=forGood?Number.POSITIVE_INFINITY:this.#now+TICKS.door;this.#hear()}#hear(){[this.#heardAt,
this.#reconnectAt]=[this.#now,Number.POSITIVE_INFINITY];this.#timesHeard++}get#silence(){return this.#now-this.#heardAt}#tick(){
const now=++this.#now;for(const[knock,end]of this.#knocks)if(now>=end)knock.abort();if(now<this.#pausedUntil)return;if(now>=
this.#reconnectAt||this.#connecting&&this.#silence>=TICKS.connect)return this.reconnect();if(now%TICKS.between===0)this.#beat();
const mayAnswer=this.socket.connected||this.#connecting&&!this.#outage;const overdue=this.#silence-(mayAnswer?TICKS.silence:
0);if(overdue>=0&&overdue%TICKS.between===0)this.#knock()}#wake(){if(this.#now<this.#pausedUntil)return;this.#outage=true;
this.#knock()}#beat(){if(this.#beating||!this.socket.connected)return;const sent=Date.now();this.#beating=true;this.socket.
emit("beat",seconds=>{this.#beating=false;if(Date.now()-sent<SLOW_BEAT_MS)this.#skew=seconds*1e3-sent})}async#knock(){const[
{socket},knock,heard]=[this,new AbortController,this.#timesHeard];this.#knocks.set(knock,this.#now+TICKS.knock);const how={
method:"POST",credentials:"omit",signal:knock.signal};const answered=await fetch(socket.connected?`/knock/${socket.id}`:
"/knock",how).then(({ok})=>ok,()=>false);this.#knocks.delete(knock);if(heard!==this.#timesHeard)return;if(!answered)this.#unanswered(
knock.signal.aborted);else if(socket.connected)this.#reconnectAt=Math.min(this.#reconnectAt,this.#now+(this.loaded?TICKS.
echo:TICKS.loading));else if(this.#outage||!this.#connecting)this.reconnect()}#unanswered(vanished){if(vanished&&(!this.#connecting||
this.#silence>=TICKS.blindConnect))this.reconnect();else if(this.socket.connected)this.socket.disconnect();this.#outage=
true;this.#lost()}};var canUnzip="DecompressionStream"in globalThis;function unzip(base64){const bytes=Uint8Array.from(atob(base64),letter=>letter.
charCodeAt(0));return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json()}var Inbox=class{backlog=null;#socket;constructor(socket){
this.#socket=socket}on(event,listener){this.#socket.on(event,message=>{if(event==="snapshot"&&typeof message==="string")
this.#queue(async()=>listener(await unzip(message)));else if(this.backlog)this.#queue(()=>listener(message));else listener(
message)})}#queue(handOn){const done=Promise.resolve(this.backlog).then(handOn).finally(()=>{if(this.backlog===done)this.
backlog=null}).catch(fault=>reportError(fault));this.backlog=done}};var TIMEOUT_MS2=1e4;var ORDER_EXPIRES_S=6;var REACTION_MS=800;var TOAST_MS=6e3;var MAX_MESSAGE_MB=1;var REJECTIONS={key:"\
refused",door:"shut out",full:"full"};function newId(){return[...crypto.getRandomValues(new Uint32Array(3))].map(part=>part.
toString(36)).join("-")}var Client=class extends Observable{battle=new Battle;status="connecting";seats=[];seatId=null;shown=null;again=null;overlay={
on:false,against:null};prompt=null;house={curtain:false,paused:false,door_open:true,foes:"exact"};toast=null;givenBack=new Set;turnJustEnded=null;#reactionTimer=0;#toastTimer=0;#libraryRequests=0;#promptIsOld=false;#token=boot.
role==="player"?localStore.get(`seat ${boot.table}`):null;#epoch=null;#count=0;#unanswered=new Map;#connection=new Connection(
()=>({key:boot.key,build:boot.build,seat:this.#token,aside:prepBattle.id}),()=>this.#setStatus("offline"));#socket=this.#connection.
socket;#inbox=new Inbox(this.#socket);constructor(){super();this.on("connect",()=>this.#sync());this.on("disconnect",()=>{
if(boot.role==="player")this.#promptIsOld=true;else this.prompt=null;this.overlay={on:false,against:null};this.#setStatus(
"offline")});this.on("connect_error",({message})=>this.#onRejected(message));this.on("barred",why=>this.#onRejected(why));
this.on("house",house=>{this.house=house;this.changed()});this.on("snapshot",snapshot=>{[this.#epoch,this.#count,this.shown,
this.again]=[snapshot.epoch,snapshot.count,null,null];if(prepBattle.id&&prepBattle.id!==snapshot.battle&&!snapshot.aside&&
!this.#libraryRequests)this.say("The battle that you were preparing has left the library. This page now shows the live t\
able.");prepBattle.id=snapshot.aside?snapshot.battle:null;this.battle.replace(snapshot);this.changed()});this.on("update",
update=>{if(update.epoch!==this.#epoch||update.count!==this.#count+1)return this.#sync();[this.#count,this.shown,this.again]=
[update.count,null,null];const[turn,ours]=[this.battle.turn,this.#mayEndTurn];this.battle.apply(update.patch);const ended=update.
patch.entry?.kind==="turn"&&!this.#unanswered.size;if(ended&&ours)this.#rememberBriefly(turn);this.changed()});this.on("\
seats",seats=>{this.seats=seats;if(!this.seat)this.seatId=null;this.changed()});this.on("seated",seated=>this.#setSeat(seated));
this.on("prompt",prompt=>{[this.prompt,this.#promptIsOld]=[prompt,false];this.changed()});this.on("shown",shown=>{this.shown=
shown.count===this.#count?shown.preview:null;this.changed()});this.on("again",again=>{this.again=again.count===this.#count?
again.reel:null;this.changed()});this.on("overlay",overlay=>{this.overlay=overlay;this.changed()})}get seat(){return this.
seats.find(seat=>seat.id===this.seatId)}get#mayEndTurn(){const{seat,battle:battle2}=this;const{who=[],formation=""}=battle2.
acting??{};return boot.role==="gm"||seat?.formations.includes(formation)||who.some(id=>seat?.creatures.includes(id))}#rememberBriefly(turn){
this.turnJustEnded=turn;clearTimeout(this.#reactionTimer);this.#reactionTimer=setTimeout(()=>{this.turnJustEnded=null;this.
changed()},REACTION_MS)}get seatToken(){return this.#token??""}on(event,listener){this.#inbox.on(event,listener)}onOnline(listener){
let was=this.status;this.watch(()=>{const back=was!=="online"&&this.status==="online";was=this.status;if(back)listener()})}#onRejected(why){
if(why==="stale")return location.reload();if(why in REJECTIONS)this.#connection.pause(why==="key");this.#setStatus(REJECTIONS[why]??
"offline")}#setStatus(status){if(status===this.status&&status!=="online")return;this.status=status;if(status!=="online")
this.shown=null;this.changed()}async#call(event,message){const answer=await this.#socket.timeout(TIMEOUT_MS2).emitWithAck(
event,message);await this.#inbox.backlog;return answer}async#sync(){const socket=this.#socket;const connection=socket.id;
try{const known={epoch:this.#epoch,count:this.#count,zipped:canUnzip&&boot.role==="player"};const answer=await this.#call(
"sync",known);if(!answer.ok)throw new Error(answer.error);this.seatId=answer.result?.id??null;if(this.#promptIsOld)this.
prompt=null;this.#connection.loaded=true;this.#setStatus("online")}catch{if(socket.connected&&socket.id===connection)this.#connection.
reconnect()}}async#send(event,message){if(this.status!=="online"||!this.#socket.connected){return{ok:false,error:"There \
is no connection to the game. Nothing was sent."}}if(JSON.stringify(message).length>MAX_MESSAGE_MB*2**20){const error=`T\
hat is more than ${MAX_MESSAGE_MB} MB, which is the most that can be sent at once. Do it in parts.`;return{ok:false,error}}
try{return await this.#call(event,message)}catch{return{ok:false,lost:true,error:"The answer was lost on its way. Check \
whether that went through."}}}ask(query){return this.#send("ask",query)}signal(signal){return this.#send("signal",signal)}request(request2){
return this.#send("house",request2)}askLibrary(request2){this.#libraryRequests++;return this.#send("library",request2).finally(
()=>this.#libraryRequests--)}attempt(command,digest,typed2=false){const said=JSON.stringify(command);const turn=["next_t\
urn","next_round"].includes(command.do??"")&&this.turnJustEnded||this.battle.turn;const deliver=()=>this.#deliver({id:newId(),
battle:this.battle.id,command,turn,digest,typed:typed2}).finally(()=>this.#unanswered.delete(said));const answer=!["undo",
"redo"].includes(command.do??"")&&this.#unanswered.get(said)||deliver();this.#unanswered.set(said,answer);return answer}async#deliver(order){
const moment=()=>JSON.stringify(order.digest?this.battle.clock:[this.#epoch,this.#count]);const[then,until]=[moment(),this.#connection.
timeIn(ORDER_EXPIRES_S)];let answer=await this.#send("order",{...order,until});while(!answer.ok&&answer.lost&&await this.#backOnline())
answer=await this.#send("order",{...order,until:moment()===then?until??0:0});return answer}#backOnline(){return new Promise(
back=>{const check=()=>{if(this.status==="offline"||this.status==="online"&&!this.#socket.connected)return;stop();back(this.
status==="online")};const stop=this.watch(check);check()})}async order(command,digest,typed2=false){return this.report(await this.
attempt(command,digest,typed2))}#setSeat(seated){[this.seatId,this.#token]=[seated?.id??null,seated?.token??null];localStore.
set(`seat ${boot.table}`,this.#token??"");this.changed()}async arrangeSeat(request2){const answer=await this.#send("seat",
request2);if(answer.ok&&answer.result)this.#setSeat(answer.result);return this.report(answer)}async loadOlderLog(){const{
id,log}=this.battle;const answer=await this.ask({ask:"log",before:log.at(-1)?.id??Number.MAX_SAFE_INTEGER});if(answer.ok&&
id===this.battle.id)this.battle.addOlderLog(answer.result)}report(answer){this.say(answer.ok?null:answer.error);return answer.
ok}say(sentence){clearTimeout(this.#toastTimer);if(sentence)this.#toastTimer=setTimeout(()=>this.say(null),TOAST_MS);this.
toast=sentence;this.changed()}};var FileFocus=class{opened=null;#pointed=null;#orders;constructor(orders){this.#orders=orders}get client(){return this.#orders.
client}get preview(){return this.#orders.preview}get#files(){return this.preview?.drill?.files??[]}get file(){if(this.#files.
length===1&&!this.preview?.drill?.formation)return 0;const place=this.#files.findIndex(({who})=>who===(this.#pointed??this.
opened));return place<0?null:place}clear(){[this.opened,this.#pointed]=[null,null]}pointAtFile(place){const who=this.#files[place??
-1]?.who??null;if(who===this.#pointed)return;this.#pointed=who;this.#orders.changed()}openFile(place){const who=this.#files[place]?.
who??null;this.opened=who===this.opened?null:who;this.#orders.changed()}};var CreatureOrders=class extends Observable{selected=null;mode="move";prospects=null;preview=null;files=new FileFocus(this);superseded=null;mayConfirm=()=>true;intent=null;pinned=false;sharing=true;planning=false;sending=false;#asking=null;#answered=null;#target;#generation=0;#pointer;#lastAction=null;#autoSelected=false;#chosen;#board;constructor(client2,board2,mayCommand,selectsFreely){
super();this.client=client2;this.#board=board2;this.mayCommand=mayCommand;this.selectsFreely=selectsFreely;client2.battle.
onNews(({another,patch})=>{if(another)this.#lastAction=null;const gone=!client2.battle.tokens.has(this.selected??"");if(selectsFreely&&
patch.entry?.kind==="turn")this.#selectActing();else if(selectsFreely&&(another||gone))this.select(null);else if(another)
this.#unaim();this.#refresh()});client2.onOnline(()=>this.#refresh())}#selectActing(){const{battle:battle2}=this.client;
const loose=battle2.acting?.formation?[]:battle2.acting?.who??[];this.select(loose.find(id=>!battle2.tokens.get(id)?.hidden)??
null);this.#autoSelected=true}get token(){return this.client.battle.tokens.get(this.selected??"")}nameOf(id){return this.
client.battle.tokens.get(id)?.name??""}changed(){const all=this.preview?.marks;const marks=all?.next_round&&!this.planning?
{...all,next_round:void 0}:all;const[{selected,prospects},drill]=[this,this.preview?.drill];this.#board.show({selected,prospects:drill?
null:prospects,marks,drill,file:this.files.file});super.changed()}select(id){if(id===this.selected)return;[this.selected,
this.mode,this.prospects]=[id,"move",null];this.#unaim();this.#refresh()}setMode(mode){this.mode=mode;this.#unaim();this.#refresh()}setSharing(sharing){
this.sharing=sharing;this.#refresh();this.changed()}setPlanning(planning){this.planning=planning;if(this.intent)this.#aim(
this.intent);this.changed()}async#refresh(){const{selected,mode}=this;this.#followTarget();if(this.intent)this.#aim(this.
intent);else if(this.preview)this.#unaim();if(!selected)return;const answer=await this.client.ask({ask:"prospects",actor:selected,
mode});if(selected!==this.selected||mode!==this.mode)return;this.prospects=answer.ok?answer.result:null;this.changed()}get#tracksTarget(){
return this.pinned&&!this.sending&&!!this.intent&&this.intent===this.#answered}#followTarget(){const[{battle:battle2},target,
{intent}]=[this.client,this.#target,this];if(!target||!intent||!this.#tracksTarget||battle2.creaturesAt(intent.at).some(
({id})=>id===target.id))return;const now=battle2.tokens.get(target.id);if(!now||now.conditions.includes("left"))return this.#loseTarget();
this.intent=this.#answered={...intent,at:now.at,target:now.id,action:this.preview?.action}}#loseTarget(){const now=this.
client.battle.tokens.get(this.#target?.id??"");const why=!now?"is no longer there":now.conditions.includes("dead")?"is d\
ead":"is out of reach";this.client.say(`${this.#target?.name} ${why}.`);this.#unaim()}#unaim(){if(this.intent)this.client.
ask({ask:"unaim"});[this.intent,this.preview,this.pinned,this.#chosen]=[null,null,false,void 0];this.superseded=null;this.
files.clear();this.#generation++;this.changed()}#aim(intent){this.intent=intent;this.#generation++;this.#asking??=this.#askUntilCurrent().
finally(()=>{this.#asking=null});return this.#asking}async#askUntilCurrent(){for(let asked=-1;asked!==this.#generation&&
this.intent&&this.selected;){asked=this.#generation;const{intent,selected}=this;const same2=this.pinned&&sameHex(intent.
at,this.#answered?.at)&&intent.target===this.#answered?.target;const kept=same2&&this.preview?.target&&!this.preview.refusal?
this.preview.action:void 0;const answer=await this.client.ask({ask:"aim",actor:selected,mode:this.mode,share:this.sharing,
planner:this.planning,prefer:this.#lastAction,action:kept,...intent});if(selected!==this.selected||!sameHex(intent.at,this.
intent?.at))continue;const preview=answer.ok?answer.result:null;const walk=preview?.action==="move";if(walk&&this.#target&&
this.#tracksTarget&&intent===this.intent)return this.#loseTarget();if(intent!==this.#answered){const there=walk||intent.
deed?[]:this.client.battle.creaturesAt(intent.at);[this.superseded,this.#target]=[null,there.find(({id})=>id===preview?.
target)]}else if(preview?.digest!==this.preview?.digest)this.superseded=this.preview;[this.preview,this.#answered]=[preview,
intent];this.changed()}}adjust(change){this.#chosen=void 0;if(this.intent)this.#aim({...this.intent,...change});this.changed()}peek(action){
const back=this.#chosen===void 0?this.preview?.action??null:this.#chosen;if(action===null&&this.#chosen===void 0)return;
this.adjust({action:action??back});if(action!==null)this.#chosen=back}aimAt(hex){this.pinned=true;this.#aim({at:hex});this.
changed()}consider(deed){this.#unaim();[this.preview,this.pinned]=[deed,true];if(deed.quick&&!isTouchScreen()&&this.mayConfirm())
this.confirm();else if(this.token)this.#aim({at:this.token.at,deed:deed.command??deed.allowable});this.changed()}async confirm({
action,typed:typed2}={}){if(this.sending||!this.mayConfirm())return;this.sending=true;this.changed();if(this.intent!==this.#answered)
await this.#asking;const{command,digest}=(action?this.preview?.menu.find(item=>item.action===action):this.preview)??{};const order=command;
const taken=this.preview?.target?action??this.preview.action:null;const done=order&&await this.client.order(order,digest,
typed2);if(done&&taken)this.#lastAction=taken;this.sending=false;if(done)this.setMode("move");else this.#refresh();this.
changed()}#isOwn(hex){return this.client.battle.creaturesAt(hex).some(token=>token.id===this.selected)}#isOnlyOwn(hex){const isFoe=one=>one.
side!==this.token?.side&&!one.conditions.includes("dead");return this.#isOwn(hex)&&!this.client.battle.creaturesAt(hex).
some(isFoe)}#choice(hex){const here=this.client.battle.creaturesAt(hex);const mine=here.filter(this.mayCommand);if(!this.
token)return mine[0];if(this.#isOnlyOwn(hex))return mine[mine.findIndex(token=>token.id===this.selected)+1];const friend=here[0]?.
side===this.token.side&&!here[0].conditions.includes("down")&&!this.#isOwn(hex);return friend&&this.mode!=="push"&&this.
mode!=="charge"?mine[0]:void 0}hover(spot){if(sameHex(spot?.hex,this.#pointer))return;this.#pointer=spot?.hex;if(this.pinned||
!this.selected)return;if(!spot||!this.#board.layout.contains(spot.hex)||this.#isOnlyOwn(spot.hex)||this.#choice(spot.hex))
this.#unaim();else this.#aim({at:spot.hex})}async tap(spot){const expected=spot.again||this.#autoSelected;this.#autoSelected=
false;if(expected&&this.#isOwn(spot.hex))return;const choice=this.#choice(spot.hex);if(choice)return this.select(choice.
id);if(!this.selected)return;if(!this.#board.layout.contains(spot.hex)||this.#isOnlyOwn(spot.hex))return this.cancel();await this.#settle(
spot);const other=this.client.battle.creaturesAt(spot.hex).find(this.mayCommand);if(other&&this.preview?.refusal&&this.preview.
menu.length<2&&this.mode==="move")this.select(other.id)}async#settle({hex,touch}){if(this.sending)return;const wasPinned=this.
pinned;this.pinned=true;await this.#aim(sameHex(hex,this.intent?.at)&&this.intent&&!this.intent.deed?this.intent:{at:hex});
const plain3=this.preview?.quick&&sameHex(hex,this.intent?.at)&&!this.client.battle.bodiesAt(hex).length;if(plain3&&!touch&&
!wasPinned)await this.confirm()}grab({hex}){const token=this.#isOwn(hex)?this.token:this.client.battle.creaturesAt(hex).
find(this.mayCommand);if(!token)return false;this.select(token.id);this.#unaim();return true}drag({hex}){if(sameHex(hex,
this.token?.at))this.#unaim();else if(!sameHex(hex,this.intent?.at))this.#aim({at:hex})}drop(spot){if(this.intent)this.#settle(
spot)}cancel(){if(this.pinned)this.#unaim();else if(this.mode!=="move")this.setMode("move");else if(this.selectsFreely)this.
select(null);else this.#unaim()}};var FormationOrders=class extends LiveQuery{selected=null;intent=null;files=new FileFocus(this);#pointed=null;#idle=true;#lastPushes=new Map;#board;#creatureOrders;constructor(board2,creatureOrders2){
super(creatureOrders2.client);this.#board=board2;this.#creatureOrders=creatureOrders2}get formation(){return this.client.
battle.formations.get(this.selected??"")}get preview(){return this.#aiming&&!this.#idle?this.answer:null}get#aiming(){return!!(this.
intent||this.#pointed)}get suggesting(){return!!this.intent&&!this.intent.at&&!this.intent.action}get pinned(){return!!this.
intent&&!this.#pointed}question(){if(!this.formation)return null;const{action,amount,...rest2}=this.#pointed?this.#planFor(
this.#pointed):this.intent??{};const share2=this.#aiming&&this.#creatureOrders.sharing;return{ask:"order",formation:this.
selected,order:action,prefer:this.#lastPushes.get(this.formation.id),hexes:amount,share:share2,...rest2}}async ask(){const idle=!this.#aiming;
const reply=await super.ask();this.#idle=idle||!this.#aiming;return reply}changed(){const[{selected,preview},{file}]=[this,
this.files];if(selected)this.#board.show({formation:selected,drill:preview?.drill,marks:preview?.marks,file});super.changed()}select(id,eager=true){
if(id===this.selected)return id&&eager&&!this.intent&&this.#plan({});this.rest();[this.selected,this.intent]=[id,id&&eager?
{}:null];this.forget()}#plan(intent){[this.intent,this.#pointed]=[intent,null];this.refresh()}rest(){if(this.#aiming)this.
client.ask({ask:"unaim"});this.files.clear();this.#idle=true;this.#plan(null)}choose(order){this.#plan({action:order})}adjust(change){
const{at,...kept}=this.intent??{};const{action,amount,drill}=this.answer??{};const way=drill?.ways.find(({on})=>on)?.direction;
const aim=action==="charge"&&change.direction===void 0?{at}:{direction:way,amount:amount?.value};this.#plan({action,...at&&
aim,...kept,...change})}confirm({typed:typed2}={}){return this.send(typed2)}async carryOut(command,digest,typed2){const[
{intent,selected},action]=[this,this.answer?.action];if(selected&&(action==="push"||action==="push_and_strike"))this.#lastPushes.
set(selected,action);this.intent=null;const done=await super.carryOut(command,digest,typed2);if(done)this.rest();else this.
intent??=this.formation?intent:null;return done}#planFor(at){const{action,speed,strike}=this.intent??{};return action===
"charge"?{action,speed,strike,at}:{at}}#point(hex){if(hex===this.#pointed||sameHex(hex??void 0,this.#pointed??void 0))return;
if(!hex&&!this.intent)return this.rest();this.#pointed=hex;this.refresh()}hover(spot,aside){const file=spot&&this.#board.
fileAt(spot);this.files.pointAtFile(file);if(this.intent&&!this.suggesting||this.sending)return;const onFile=file!==null&&
this.intent;this.#point(spot&&!aside&&!onFile&&this.#board.layout.contains(spot.hex)?spot.hex:null)}drag({hex}){this.#point(
hex)}tap(spot){const file=this.#board.fileAt(spot);if(file!==null&&this.pinned)this.files.openFile(file);else this.#plan(
this.#planFor(spot.hex))}cancel(){this.rest()}};var OrderRouter=class{#spot=null;#board;#mayLead;constructor(board2,creatureOrders2,mayLead){this.#board=board2;this.#mayLead=
mayLead;this.creatureOrders=creatureOrders2;this.formationOrders=new FormationOrders(board2,creatureOrders2);creatureOrders2.
watch(()=>creatureOrders2.selected?this.formationOrders.select(null):this.formationOrders.changed());const{battle:battle2}=board2;
battle2.onNews(({another,patch})=>{const turn=creatureOrders2.selectsFreely&&patch.entry?.kind==="turn";const next=turn&&
battle2.formations.get(battle2.acting?.formation??"");if(next&&!next.hidden)this.lead(next.id);else if(this.formationOrders.
selected&&(turn||another||!this.formationOrders.formation))this.lead(null);else if(creatureOrders2.selectsFreely&&patch.
cues?.length&&this.formationOrders.suggesting)this.formationOrders.rest()})}lead(id,eager=true){if(id)this.creatureOrders.
select(null);this.formationOrders.select(id,eager);this.creatureOrders.changed()}clear(){this.creatureOrders.select(null);
this.lead(null)}get active(){return this.formationOrders.selected?this.formationOrders:this.creatureOrders}get hexes(){const{
selected}=this.formationOrders;const tokens=selected?membersOf(this.#board.battle,selected):[this.creatureOrders.token];
const present=tokens.flatMap(token=>token&&!(selected&&token.conditions.includes("left"))?token:[]);return present.flatMap(
token=>footprintHexes(this.#board.battle.bodyOf(token)))}confirm(){if(this.active.pinned)this.active.confirm()}#formationAt(spot){
const banner=this.#board.bannerAt(spot);if(banner&&this.#mayLead(banner))return banner;const[token]=this.#board.battle.creaturesAt(
spot.hex);if(!token?.formation||token.conditions.includes("down")||!this.#mayLead(token.formation))return null;const{token:one,
mode}=this.creatureOrders;const present=this.formationOrders.formation??one;if(!present)return token.formation;const aimedAt=token.
side!==present.side||one&&(mode==="push"||mode==="charge");return aimedAt||token.formation===(this.formationOrders.selected??
one?.formation)?null:token.formation}#friendAt({hex}){const[token]=this.#board.battle.creaturesAt(hex);const friend=token?.
side===this.formationOrders.formation?.side&&!token.conditions.includes("down");return friend&&this.creatureOrders.mayCommand(
token)?token:null}hover(spot){const formation=spot&&this.#formationAt(spot);const still=sameHex(spot?.hex,this.#spot?.hex)&&
!this.formationOrders.preview;this.#spot=spot;if(!this.formationOrders.selected)this.creatureOrders.hover(formation?null:
spot);else if(!still)this.formationOrders.hover(spot,!!spot&&!!(formation||this.#friendAt(spot)))}tap(spot){const formation=this.#formationAt(
spot);if(formation)return this.lead(formation);if(!this.formationOrders.selected)return this.creatureOrders.tap(spot);const friend=this.#friendAt(
spot);if(friend)this.creatureOrders.select(friend.id);else if(this.#board.layout.contains(spot.hex))this.formationOrders.
tap(spot);else this.cancel()}grab(spot){const banner=this.#board.bannerAt(spot);const member=this.#board.battle.creaturesAt(
spot.hex)[0]?.formation;if(banner&&this.#mayLead(banner))this.lead(banner);else if(member&&member===this.formationOrders.
selected)return!spot.touch;else return this.creatureOrders.grab(spot);return true}drag(spot){this.active.drag(spot)}drop(spot){
if(this.formationOrders.selected)this.formationOrders.tap(spot);else this.creatureOrders.drop(spot)}cancel(){if(this.formationOrders.
selected&&!this.formationOrders.intent&&this.creatureOrders.selectsFreely)this.lead(null);else this.active.cancel()}};import{useState as useState26}from"preact/hooks";var STATES2=["Grabbed","Grappled","Restrained","Incapacitated"];function Gauge({gauge:{control,stun,maximum,thresholds,rough}}){
const length=Math.max(maximum,thresholds[3])*1.12;const share2=points=>`${Math.min(100,100*points/length)}%`;const reached=STATES2.
findLast((_,place)=>control+stun>=thresholds[place])??"Unhindered";const steps=STATES2.map((state,place)=>`${state} at ${thresholds[place]}`).
join(", ");const said=rough?reached:`${reached}: ${control} control and ${stun} stun, of ${maximum}. ${steps}.`;const figure=points=>!rough&&
points;return html`<div class="gauge" role="img" aria-label=${said} title=${rough?void 0:steps}>
    <p><span><i class="control" />${figure(control)} control <i class="stun" />${figure(stun)} stun</span><b>${rough?reached:
`${control+stun} of ${maximum}`}</b></p>
    <div class="bar">
      <span class="control" style=${{width:share2(control)}} /><span class="stun" style=${{width:share2(stun)}} />
      ${thresholds.slice(1).map(least=>html`<i style=${{left:share2(least-.5)}} />`)}
    </div>
    <div class="steps">${thresholds.slice(1).map((least,place)=>html`<span style=${{left:share2(least-.5)}}>${place===2?
"out":STATES2[place+1].toLowerCase()} ${figure(least)}</span>`)}</div>
  </div>`}function Fates({fates}){return html`<div class="fates">
    <div class="bar" aria-hidden="true">${fates.map(({fate,percent:percent2})=>html`<span class="fate-${fate}" style=${{
flexGrow:percent2}} />`)}</div>
    <ul aria-label="How it can end">${fates.map(one=>html`<li><i class="fate-${one.fate}" />${one.label} <b>${chanceText(
one)}</b></li>`)}</ul>
  </div>`}import{useRef as useRef11}from"preact/hooks";function holdStill({currentTarget:control,pointerType}){if(pointerType!=="mouse"||!(control instanceof HTMLElement))return;
const[panel,card,body]=[".panel",".preview",".body"].map(part=>control.closest(part));if(!(panel instanceof HTMLElement&&
card instanceof HTMLElement))return;const topOf=element=>element.getBoundingClientRect().top;const pins=[{margin:"--card\
-shift",element:body?card:control},{margin:"--body-shift",element:control}].map(pin=>({...pin,top:topOf(pin.element),shift:0}));
const zoom=card.getBoundingClientRect().height/card.offsetHeight;const changes2=new MutationObserver(()=>{if(!control.isConnected)
return release();for(const pin of pins){pin.shift+=(pin.top-topOf(pin.element))/zoom;card.style.setProperty(pin.margin,`${pin.
shift}px`)}});const listening=new AbortController;const release=()=>{changes2.disconnect();listening.abort();for(const{margin}of pins)
card.style.removeProperty(margin);panel.toggleAttribute("data-still",false)};panel.toggleAttribute("data-still",true);changes2.
observe(panel,{subtree:true,childList:true,characterData:true});for(const type of["pointerleave","wheel"])control.addEventListener(
type,release,{signal:listening.signal,passive:true})}var MAX_FIGURES=14;function runBackward(setting,files){const layout=new Layout(setting);const[first,last]=[layout.centre(
files[0].at),layout.centre(files[files.length-1].at)];const[across,down]=[last.x-first.x,last.y-first.y];return(Math.abs(
across)>Math.abs(down)?across:down)<0}function useRow(formationOrders2,backward){const touch=useRef11({from:-1,slid:false});
const onRow=act=>event=>{const row=event.currentTarget;if(event.target!==row||!(row instanceof HTMLElement))return;const[
{left,width},last]=[row.getBoundingClientRect(),row.children.length-1];const bar2=Math.max(0,Math.min(last,Math.floor((event.
clientX-left)/width*(last+1))));act(backward?last-bar2:bar2,event)};return{onPointerDown:onRow(from=>Object.assign(touch.
current,{from,slid:false})),onPointerMove:onRow((place,{buttons})=>{touch.current.slid||=!!buttons&&place!==touch.current.
from;if(buttons&&touch.current.slid&&place!==formationOrders2.file)formationOrders2.openFile(place)}),onClick:onRow(place=>touch.
current.slid||formationOrders2.openFile(place))}}function Files({formationOrders:formationOrders2}){const{preview,file:open2}=formationOrders2;
const files=preview?.drill?.files??[];const{setting}=formationOrders2.client.battle;const backward=!!setting&&files.length>
0&&runBackward(setting,files);const row=useRow(formationOrders2,backward);if(!files.length)return null;const bar2=({who,
label,percent:percent2,band,blocked,flanked,lock},place)=>{const said=`${label}: ${blocked?"cannot give way":chanceText(
{percent:percent2,band})}${flanked?", not braced":""}${lock===void 0?"":`, shields locked${lock&&`, bursts on ${lock}`}`}`;
const point=event=>event.pointerType==="mouse"&&formationOrders2.pointAtFile(place);return html`<button key=${who} type="button" class=${blocked?
"blocked":flanked?"flanked":""} style=${{"--chance":`${percent2}%`,"--bar":heat(percent2)}} aria-label=${said} aria-pressed=${place===
open2} onPointerEnter=${point} onClick=${()=>formationOrders2.openFile(place)}>
      ${lock!==void 0&&html`<span class="locked"><${Icon} name="lock" /></span>`}
      ${files.length<=MAX_FIGURES&&!band&&(blocked?"–":Math.round(percent2))}
    </button>`};const[bars,file]=[files.map(bar2),files[open2??-1]];if(backward)bars.reverse();return html`<div class="files" role="group" aria-label="Files" ...${row} onPointerEnter=${holdStill} onPointerLeave=${()=>formationOrders2.
pointAtFile(null)}>${bars}</div>
    ${file&&html`<div class="file" role="group" aria-label="This file"><h3>${file.label}</h3><${Rows} rows=${file.rows} rule=${preview?.
rule} /></div>`}`}function DirectionArrow({setting,direction}){const rotate=`${setting?new Layout(setting).angle(direction):
0}rad`;return html`<span class="pointer" style=${{rotate}}><${Icon} name="arrow-right" /></span>`}var PIVOTS=[[false,"Ab\
out the flank"],[true,"About the centre"]];function Ways({formationOrders:formationOrders2,brief}){const{ways=[],centre}=formationOrders2.
preview?.drill??{};if(centre!==void 0)return html`<${Choice} label="Pivot" options=${PIVOTS} value=${centre} onPick=${centre2=>formationOrders2.
adjust({centre:centre2})} />`;if(ways.length<2)return null;const{setting}=formationOrders2.client.battle;return html`<div class="choice ways" role="group" aria-label="Direction">
    ${ways.map(({direction,label,on})=>html`<button type="button" title=${capital(label)} aria-label=${capital(label)} aria-pressed=${on} onClick=${()=>formationOrders2.
adjust({direction})}><${DirectionArrow} setting=${setting} direction=${direction} />${!brief&&ways.length<4&&capital(label)}</button>`)}
  </div>`}var lanesOf=({mode,prospects})=>mode==="charge"&&prospects?.lanes||[];function LaneButton({creatureOrders:creatureOrders2,
lane:{name,line:line3,end,label,aim,run_up,percent:percent2,band},brief}){const{setting}=creatureOrders2.client.battle;const[
from,to]=setting?new Layout(setting).centres(line3):[ORIGIN,ORIGIN];const rotate=`${bearing(from,to)}rad`;const chance=percent2===
void 0?"":chanceText({percent:percent2,band});const said=[`${name}: ${label}`,run_up&&"run-up made",chance].filter(Boolean).
join(", ");return html`<button type="button" class="lane ${end}" title=${said} aria-label=${brief?said:void 0} aria-pressed=${sameHex(
aim,creatureOrders2.intent?.at)} onClick=${()=>creatureOrders2.aimAt(aim)}>
    <svg class="icon way" style=${{rotate}} viewBox="0 0 24 24" aria-hidden="true"><path d=${run_up?"M2 12h13M10 6l6 6-6\
 6M16 6l6 6-6 6":"M4 12h16M14 6l6 6-6 6"} /></svg>
    ${brief?!band&&chance&&html`<small>${chance}</small>`:html`<span class="name">${name} <span class="quiet">${label}</span></span>${run_up&&
html`<i>run-up</i>`}${chance&&html`<b>${chance}</b>`}`}
  </button>`}function LanesCard({creatureOrders:creatureOrders2}){const lanes=lanesOf(creatureOrders2);if(!lanes.length)
return null;return html`<section class="card lanes" aria-label="Lanes">
    <h2>${creatureOrders2.prospects?.lanes_next_round?"Lanes next round":"Lanes"}</h2>
    ${lanes.map(lane=>html`<${LaneButton} creatureOrders=${creatureOrders2} lane=${lane} />`)}
  </section>`}function LaneStrip({creatureOrders:creatureOrders2}){const lanes=lanesOf(creatureOrders2);if(!lanes.length)
return null;return html`<div class="lane-strip" role="group" aria-label="Lanes">${lanes.map(lane=>html`<${LaneButton} creatureOrders=${creatureOrders2} lane=${lane} brief />`)}</div>`}import{useRef as useRef12}from"preact/hooks";var ROOMY_PX=840;var[WIDTH,HEIGHT]=[300,86];var PLOT={left:31,right:297,top:6,bottom:70};var LEVELS=["none","even","sure"];
function scales(speeds){const band=(PLOT.right-PLOT.left)/speeds.length;return{band,x:speed=>PLOT.left+(speed-speeds[0].
speed)*band,y:percent2=>PLOT.bottom-(PLOT.bottom-PLOT.top)*percent2/100}}function Curve({speeds,of,speed}){const{band,x,
y}=scales(speeds);const known=speeds.filter(one=>one[of]!==null);if(!known.length)return null;const steps=known.map(one=>`\
V${y(one[of]??0)}H${x(one.speed)+band}`).join("");const[start,now]=[x(known[0].speed),known.find(one=>one.speed===speed)];
return html`<g class=${of}>
    <path class="under" d="M${start} ${PLOT.bottom}${steps}V${PLOT.bottom}Z" />
    <path class="curve" d="M${start} ${y(known[0][of]??0)}${steps}" />
    ${now&&html`<circle cx=${x(speed)+band/2} cy=${y(now[of]??0)} r="3.6" />`}
  </g>`}function clearHeight(speeds,from){const under=speeds.filter(({speed})=>speed>=from&&speed<=from+speeds.length*.3);
const curves=under.flatMap(({percent:percent2,falls})=>[percent2,falls]).filter(value=>value!==null);const room=at=>Math.
min(20,...curves.map(value=>Math.abs(value-at)));return[62,38,75,25,88,12].reduce((best,at)=>room(at)>room(best)?at:best)}
function Plot({plan:{speeds,overrun_from,label},speed,children}){const{band,x,y}=scales(speeds);const[least,most]=[speeds[0].
speed,speeds[speeds.length-1].speed];const{percent:percent2=null,falls=null,band:words}=speeds[speed-least]??{};const rough=speeds.
some(one=>one.band);const level=at=>rough?LEVELS[at/50]:at?`${at}%`:0;const centre=at=>x(at)+band/2;const every=speeds.length>
90?50:speeds.length>24?10:5;const numbered2=[least,most,...speeds.map(one=>one.speed).filter(at=>at%every===0)].filter((at,place,all)=>[
speed,...all.slice(0,place)].every(other=>Math.abs(x(at)-x(other))>20));const zone={x:x(overrun_from??least),y:y(clearHeight(
speeds,overrun_from??least))+3};const pill=Math.min(WIDTH-12,centre(speed));return html`<figure class="plot">
    <figcaption>
      <span>Speed <b>${speed}</b></span>
      <span class="percent">${percent2===null?"Falls short":html`${label}${words&&":"} <b>${chanceText({percent:percent2,
band:words})}</b>`}</span>
      ${overrun_from!==null&&html`<span class="falls">Stumbles <b>${falls===null?"–":`${falls}%`}</b></span>`}
    </figcaption>
    <div>
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" aria-hidden="true">
        ${[0,50,100].map(at=>html`<path class="grid" d="M${PLOT.left} ${y(at)}H${PLOT.right}" /><text class="end" x=${PLOT.
left-4} y=${y(at)+3}>${level(at)}</text>`)}
        <${Curve} speeds=${speeds} of="percent" speed=${speed} />
        <${Curve} speeds=${speeds} of="falls" speed=${speed} />
        ${overrun_from!==null&&overrun_from>least&&html`<path class="threshold" d="M${x(overrun_from)} ${PLOT.top-4}V${PLOT.
bottom}" />`}
        <text class="zone" x=${Math.min(WIDTH-76,zone.x+5)} y=${zone.y}>${overrun_from===null?"only a push":`overrun fro\
m ${overrun_from}`}</text>
        ${numbered2.map(at=>html`<text class="middle" x=${Math.min(WIDTH-7,centre(at))} y=${HEIGHT-4}>${at}</text>`)}
        <path class="now" d="M${centre(speed)} ${PLOT.top}V${PLOT.bottom+3}" />
        <rect class="now" x=${pill-12} y=${HEIGHT-14} width="24" height="14" rx="7" />
        <text class="middle now" x=${pill} y=${HEIGHT-3.5}>${speed}</text>
      </svg>
      ${children}
    </div>
  </figure>`}function SpeedPicker({creatureOrders:creatureOrders2,plan,speed}){const{speeds}=plan;const[least,most]=[speeds[0].
speed,speeds[speeds.length-1].speed];const kept=useRef12(null);const pick2=picked=>{kept.current=null;creatureOrders2.adjust(
{speed:picked})};const point=event=>{const area=event.currentTarget;const{left,width}=area.getBoundingClientRect();const band=Math.
floor(((event.clientX-left)/width*WIDTH-PLOT.left)/scales(speeds).band);const at=Math.max(least,Math.min(most,least+band));
if(event.type==="pointerdown")area.setPointerCapture(event.pointerId);kept.current=event.buttons?null:kept.current??speed;
if(at!==speed)creatureOrders2.adjust({speed:at})};const leave=()=>kept.current!==null&&pick2(kept.current);return html`<${Plot} plan=${plan} speed=${speed}>
    <input type="range" aria-label="Speed" min=${least} max=${most} value=${speed} onInput=${event=>pick2(inputOf(event).
valueAsNumber)} />
    <span class="pointing" onPointerEnter=${holdStill} onPointerDown=${point} onPointerMove=${point} onPointerLeave=${leave} />
  <//>`}function DepthTable({depths:{depths,rows,here}}){const mark=column=>depths[column]===here?"here":"";return html`<table class="depths" aria-label="Chance against each depth of line">
    <tr><th scope="row">Depth</th>${depths.map((depth2,column)=>html`<th scope="col" class=${mark(column)} title=${mark(
column)&&"This line"}>${depth2}</th>`)}</tr>
    ${rows.map(({speed,percents,stops})=>html`<tr>
      <th scope="row">Speed ${speed}</th>
      ${percents.map((percent2,column)=>html`<td class="${mark(column)} ${depths[column]===stops?"stops":""}" style=${{"\
--chance":percent2/100}}>${percent2}<small>%</small></td>`)}
    </tr>`)}
  </table>`}function Grant({client:client2,grant}){return grant&&html`<button type="button" title="As if it had been made last round, at this bearing" onClick=${()=>client2.
order(grant)}>Grant this run-up</button>`}function RunUpTogether({formationOrders:formationOrders2}){const{run_up_speed:speed,
grant}=formationOrders2.preview?.drill??{};return html`<div class="plan-deeds">${speed&&html`<button type="button" onClick=${()=>formationOrders2.
adjust({speed})}>Make the run-up instead</button>`}<${Grant} client=${formationOrders2.client} grant=${grant} /></div>`}
function Planner({creatureOrders:creatureOrders2,preview:{plan,speed:range,notes}}){if(!plan)return null;const speed=range&&
Math.min(range.most,Math.max(range.least,creatureOrders2.intent?.speed??range.value));const instead=(deed,label)=>deed&&
html`<button type="button" onClick=${()=>creatureOrders2.adjust({deed})}>${label}</button>`;return html`<div class="planner" role="group" aria-label="Planner">
    ${speed&&plan.speeds.length>0&&html`<${SpeedPicker} creatureOrders=${creatureOrders2} plan=${plan} speed=${speed} />`}
    ${plan.depths&&html`<${DepthTable} depths=${plan.depths} />`}
    ${notes.filter(note=>note.planned).map(({text,rule})=>html`<p class=${rule==="line-depth"?"":"onward"}>${text}</p>`)}
    ${creatureOrders2.pinned&&html`<div class="plan-deeds">${instead(plan.run_up,"Make the run-up instead")}${instead(plan.
draw_off,"Draw off instead")}<${Grant} client=${creatureOrders2.client} grant=${plan.grant} /></div>`}
  </div>`}var MAX_MODIFIER=40;var EXCLUDES={strike:"punch",punch:"strike",sheathe:"drop",drop:"sheathe",advance:"",off_hand:"",force:""};
function Menu({orders,atOnce}){const{preview,pinned,sending}=orders;if(!preview||preview.menu.length<2)return null;const line3=item=>{
const{action,label,percent:percent2,price,command}=item;const figure=percent2===void 0?!!price&&`for ${price}`:chanceText(
item);const peek=at=>event=>{if(event.pointerType!=="mouse"||percent2===void 0)return;if(at)holdStill(event);orders.peek(
at)};return html`<div key=${action}>
      <button type="button" class=${command?"":"refused"} aria-pressed=${action===preview.action} onClick=${()=>orders.adjust(
{action})}><span>${label}</span><b>${figure}</b></button>
      ${atOnce&&pinned&&command&&html`<button type="button" class="at-once" title="${label}, now" aria-label="${label}, now" disabled=${sending} onPointerEnter=${peek(
action)} onPointerLeave=${peek(null)} onClick=${()=>orders.confirm({action})}><${Icon} name=${percent2===void 0?"check":
"dices"} /></button>`}
    </div>`};const priced=preview.menu.filter(item=>"price"in item);return html`<div class="menu" role="group" aria-label="Action">${preview.
menu.filter(item=>!priced.includes(item)).map(line3)}</div>
    ${priced.length>0&&html`<p class="menu-title">Spend control</p><div class="menu" role="group" aria-label="Spend control">${priced.
map(line3)}</div>`}`}function Slider({orders,label,name}){const range=orders.preview?.[name];if(!range||name==="amount"&&
range.most===1)return null;const value=Math.min(range.most,Math.max(range.least,orders.intent?.[name]??range.value));const slide=event=>orders.
adjust({[name]:inputOf(event).valueAsNumber});return html`<label class="slider">${label}<input type="range" aria-label=${label} min=${range.
least} max=${range.most} value=${value} onInput=${slide} /><b>${value}</b></label>`}function Options({orders,plotted,children}){
const{preview}=orders;const asked=orders.intent;const ticks=(preview?.ticks??[]).map(({flag,label,on})=>{const change=now=>orders.
adjust({[flag]:now,...now&&EXCLUDES[flag]?{[EXCLUDES[flag]]:false}:{}});return html`<${Tick} key=${flag} label=${label} checked=${asked?.[flag]??
on} onChange=${change} />`});return html`${!plotted&&html`<${Slider} orders=${orders} label="Speed" name="speed" />`}
    <${Slider} orders=${orders} label=${preview&&"drill"in preview?"Hexes":"Hit points"} name="amount" />
    <div class="ticks">${ticks}${children}</div>`}function RollOverride({orders,hasAdvantage}){const hand=orders.intent?.
hand??{};const{modifier=0,sway=null,force=null}=hand;const set2=change=>orders.adjust({hand:{...hand,...change}});const nudge=by=>()=>set2(
{modifier:Math.max(-MAX_MODIFIER,Math.min(MAX_MODIFIER,modifier+by))});const sways=html`<${Choice} label="Advantage" options=${[
["advantage","Advantage"],["disadvantage","Disadvantage"]]} value=${sway} onPick=${picked=>set2({sway:picked===sway?null:
picked})} />`;if(boot.role!=="gm")return html`<div class="sway">${sways}</div>`;return html`<div class="sway" role="group" aria-label="The game master’s hand">
    <div class="buttons">
      <span class="stepper">Modifier<${IconButton} icon="minus" label="Modifier down" repeats onClick=${nudge(-1)} /><b>${modifier<
0?`−${-modifier}`:`+${modifier}`}</b><${IconButton} icon="plus" label="Modifier up" repeats onClick=${nudge(1)} /></span>
    </div>
    ${hasAdvantage&&sways}
    <${Choice} label="Force" options=${[["success","Force success"],["failure","Force failure"]]} value=${force} onPick=${picked=>set2(
{force:picked===force?null:picked})} />
  </div>`}function WeightBar({weights}){return html`<div class="weights" role="img" aria-label="${weights.ours} against ${weights.
theirs}">
    <span class="ours" style=${{flexGrow:weights.ours_lb}}>${weights.ours}</span>
    <span class="theirs" style=${{flexGrow:weights.theirs_lb}}>${weights.theirs}</span>
  </div>`}function Footer({orders,held}){const{preview,intent,sending,client:client2}=orders;const[swaying,setSwaying]=useState26(
false);if(!preview)return null;if(!orders.pinned){const advice=preview.quick?"Click to go there.":"Click to choose this,\
 then confirm.";return!preview.refusal&&html`<p class="prompt">${advice}</p>`}const hand=intent?.hand??{};const hasAdvantage=!!client2.
battle.setting?.rules.has_actions;const maySway=!!preview.odds&&!!preview.rolls&&(boot.role==="gm"||hasAdvantage);const swayed=!!(hand.
modifier||hand.sway||hand.force);const label=boot.role==="gm"?"Modify or force the roll":"Advantage or disadvantage";const stuck=sending||
!!held;const toggle=()=>{if(swayed)orders.adjust({hand:hand.allow?{allow:true}:null});setSwaying(!swaying&&!swayed)};return html`${maySway&&
(swaying||swayed)&&html`<${RollOverride} orders=${orders} hasAdvantage=${hasAdvantage} />`}
    <footer>
      ${!preview.refusal&&html`<button type="button" class="primary" disabled=${stuck} onClick=${()=>orders.confirm()}>${held??
preview.verb}</button>`}
      ${preview.allowable&&html`<button type="button" onClick=${()=>orders.adjust({action:preview.action,hand:{...hand,allow:true}})}>Allow it</button>`}
      ${preview.rolls&&!held&&!client2.seat?.real_dice&&html`<button type="button" disabled=${stuck} onClick=${()=>orders.
confirm({typed:true})}>Enter my dice</button>`}
      ${maySway&&html`<${IconButton} icon="hand" label=${label} pressed=${swaying||swayed} onClick=${toggle} />`}
    </footer>`}function Chance({odds}){return odds&&html`<p class=${odds.band?"odds rough":"odds"}><b>${chanceText(odds)}</b>${odds.
needs}</p>`}function Sums({preview:{rows,after,rule},folded}){const working=html`<${Rows} rows=${rows} rule=${rule} /><${Rows} rows=${after} rule=${rule} />`;
if(!folded||rows.length+after.length<2)return working;return html`<${Figures} rows=${after} /><details class="working"><summary>How it adds up</summary>${working}</details>`}
function PlannerButton({creatureOrders:creatureOrders2}){const{preview,pinned,planning}=creatureOrders2;if(!preview?.plan||
!pinned)return null;return html`<button type="button" class="plan-toggle" data-repeats aria-expanded=${planning} onClick=${()=>creatureOrders2.
setPlanning(!planning)}>Planner<${Icon} name="chevron-down" /></button>`}function AnyFiles({files,folded}){const{drill,rule}=files.
preview??{};if(drill?.files.length!==1||drill.formation)return html`<${Files} formationOrders=${files} />`;return!folded&&
html`<${Rows} rows=${drill.files[0].rows} rule=${rule} />`}function PreviewCard({creatureOrders:creatureOrders2,held,folded,
children}){const{preview,pinned}=creatureOrders2;const planning=creatureOrders2.planning&&!!preview?.plan;const planButton=html`<${PlannerButton} creatureOrders=${creatureOrders2} />`;
if(!preview)return html`<${LanesCard} creatureOrders=${creatureOrders2} />`;const{odds,weights,fates,gauge,refusal,rule,
plan}=preview;const targets=(preview.targets??[]).map(id=>[id,creatureOrders2.nameOf(id)]);const notes=refusal?[{text:refusal,
tone:"bad"}]:preview.notes.filter(note=>!note.planned);const sums=!(planning&&folded);return html`<section class="card preview" aria-label="Preview">
    <header>
      <h2>${preview.title}</h2>
      ${pinned&&children}
      ${folded&&planButton}
      ${pinned&&html`<${IconButton} icon="x" label="Cancel" onClick=${()=>creatureOrders2.cancel()} />`}
    </header>
    ${targets.length>0&&html`<${Choice} label="Target" options=${targets} value=${creatureOrders2.intent?.target??targets[0][0]} onPick=${target=>creatureOrders2.
adjust({target})} />`}
    <${Menu} orders=${creatureOrders2} atOnce=${!folded&&!held} />
    ${(planning||creatureOrders2.mode==="charge")&&pinned&&html`<${LaneStrip} creatureOrders=${creatureOrders2} />`}
    <${Scroller}>
      <${Chance} odds=${odds} />
      ${weights&&sums&&html`<${WeightBar} weights=${weights} />`}
      ${preview.drill&&html`<${AnyFiles} files=${creatureOrders2.files} folded=${folded} />`}
      ${fates&&html`<${Fates} fates=${fates} />`}
      ${gauge&&html`<${Gauge} gauge=${gauge} />`}
      ${refusal&&html`<${Notes} notes=${notes} rule=${rule} />`}
      ${planning&&html`<${Planner} creatureOrders=${creatureOrders2} preview=${preview} />`}
      ${!refusal&&html`<${Notes} notes=${notes} rule=${rule} />`}
      ${sums&&html`<${Sums} preview=${preview} folded=${folded||planning} />`}
    <//>
    <${Options} orders=${creatureOrders2} plotted=${planning&&!!plan?.speeds.length}>${!folded&&planButton}<//>
    <${Footer} key=${pinned} orders=${creatureOrders2} held=${held} />
  </section>`}function OrderCard({formationOrders:formationOrders2,held,folded,children}){const[{preview,pinned},{file}]=[
formationOrders2,formationOrders2.files];if(!preview)return null;const{odds,weights,refusal,rows,after,rule,drill}=preview;
const urgentFirst=[...preview.notes].sort((a,b)=>Number(a.tone==="plain")-Number(b.tone==="plain"));const notes=refusal?
[{text:refusal,tone:"bad"}]:urgentFirst;const brief=folded||file!==null&&(!!drill.formation||drill.files.length>1);const beside2=(folded||
innerHeight<ROOMY_PX)&&drill.centre===void 0&&drill.ways.length<4;const ways=pinned&&html`<${Ways} formationOrders=${formationOrders2} brief=${beside2} />`;
return html`<section class="card preview order-preview" aria-label="Preview">
    <header>
      <h2>${preview.title}</h2>
      ${pinned&&children}${beside2&&ways}
      ${pinned&&html`<${IconButton} icon="x" label="Cancel" onClick=${()=>formationOrders2.cancel()} />`}
    </header>
    <${Scroller}>
      <${Chance} odds=${odds} />
      <${AnyFiles} files=${formationOrders2.files} />
      ${pinned&&html`<${RunUpTogether} formationOrders=${formationOrders2} />`}
      ${brief?html`<${Figures} rows=${[...rows,...after]} />`:html`<${Sums} preview=${preview} />`}
      <${Notes} notes=${notes} rule=${rule} />
      ${weights&&!brief&&html`<${WeightBar} weights=${weights} />`}
    <//>
    ${!beside2&&ways}
    ${pinned&&html`<div class="order-options"><${Options} orders=${formationOrders2} /></div>`}
    <${Footer} orders=${formationOrders2} held=${held} />
  </section>`}var MODES2=[["ping","Ping"],["ruler","Ruler"]];function PointCard({tool,children}){useWatching(tool);const advice=tool.mode===
"ping"?"Pick a hex to point it out on every screen. Drag to measure.":tool.measuring?"Now pick the other end.":"Pick one\
 end and then the other, or drag. Everyone sees the ruler.";return html`<section class="card" aria-label="Point">
    <${Choice} label="Point with" options=${MODES2} value=${tool.mode} onPick=${mode=>tool.use(mode)} />
    <p class="quiet">${advice}</p>
    ${children}
  </section>`}var PING_MS=3600;var RIPPLE_MS=1200;var FEET_A_HEX=5;function lengthOf2(from,to){const hexes=hexesBetween(from,to);return`${hexes}\
 ${hexes===1?"hex":"hexes"} · ${hexes*FEET_A_HEX} ft`}function edged({pen},path,colour,width){stroke(pen,path,INK,width*
1.9);stroke(pen,path,colour,width)}function drawPing(stage,hex,age,{name,colour}){const{pen,layout,labels,camera}=stage;
const size=Math.max(1,22/camera.scale);const[at,room]=[layout.centre(hex),grown(stage.view,-.4*size)];const seen={x:Math.
min(room.right,Math.max(room.left,at.x)),y:Math.min(room.bottom,Math.max(room.top,at.y))};const style={pill:colour,urgent:true,
inside:true};stage.inField();if(distance(at,seen)>.5){const angle=bearing(seen,at);const arrow=line([toward(seen,angle+2.5,
size),seen,toward(seen,angle-2.5,size)]);edged(stage,arrow,colour,.22*size);const spots2=[0,.7,-.7,1.3,-1.3].map(turn=>toward(
seen,angle+Math.PI+turn,2.6*size));labels.add(name,spots2,style);return false}const outline2=new Path2D;layout.traceHex(
outline2,hex);edged(stage,outline2,colour,.13*size);const spots=[-1,1].map(side=>({x:at.x,y:at.y+side*(1+.7*size)}));labels.
add(name,spots,style);if(reducedMotion.matches)return false;for(const lag of[0,.5]){const share2=(age/RIPPLE_MS+lag)%1;pen.
globalAlpha=1-share2;stroke(pen,disc(at,1+1.8*share2*size),colour,.16*size)}pen.globalAlpha=1;return true}function drawRuler(stage,from,to,{
name,colour}){const{pen,layout,labels,camera}=stage;const[a,b,hexes]=[layout.centre(from),layout.centre(to),hexesBetween(
from,to)];const[size,across]=[Math.max(1,22/camera.scale),bearing(a,b)+Math.PI/2];const rule=line([a,b]);for(let mark=1;mark<
hexes;mark++){const at=between(a,b,mark/hexes);line([toward(at,across,.2*size),toward(at,across,-.2*size)],rule)}stage.inField();
edged(stage,rule,colour,.09*size);for(const end of[a,b]){fill(pen,disc(end,.26*size),INK);fill(pen,disc(end,.19*size),colour)}
const spots=[b,between(a,b,.5),a].flatMap(({x,y})=>[-1,1].map(side=>({x,y:y+side*1.2*size})));labels.add(`${name}: ${lengthOf2(
from,to)}`,spots,{pill:colour,urgent:true,inside:true,near:b})}var RULER_MS=6e3;var LONGEST_NAME3=16;var PingsAndRulers=class extends Observable{told="";shown=new Map;constructor(client2,board2){
super();client2.on("pointed",pointed=>{const seat=client2.seats.find(({id})=>id===pointed.seat);const one={...pointed,since:board2.
now(),name:clipped(seat?.name??"Game master",LONGEST_NAME3),colour:seatColour(seat)};this.shown.set(pointed.seat,one);const there=client2.
battle.creaturesAt(one.at)[0]?.name??`hex ${one.at.join(", ")}`;this.told=one.to?`${one.name} measures ${lengthOf2(one.at,
one.to)}.`:`${one.name} points at ${there}.`;const fade=()=>{if(this.shown.get(one.seat)===one)this.shown.delete(one.seat);
board2.redraw()};setTimeout(fade,one.to?RULER_MS:PING_MS);board2.redraw();this.changed()});client2.battle.onNews(({another})=>another&&
this.shown.clear());board2.drawHooks.add(stage=>{for(const one of this.shown.values()){if(one.to)drawRuler(stage,one.at,
one.to,one);else if(drawPing(stage,one.at,stage.now-one.since,one))board2.redraw()}})}};var PointTool=class extends Observable{mode="\
ping";#from=null;#to;#client;#board;constructor(client2,board2){super();this.#client=client2;this.#board=board2;this.pingsAndRulers=
new PingsAndRulers(client2,board2);board2.ping=({hex})=>this.#send(hex,null)}use(mode){this.mode=mode;this.cancel()}get measuring(){
return!!this.#from}async#send(at,to){const client2=this.#client;if(![at,to??at].every(hex=>this.#board.layout.contains(hex)))
return;const answer=await client2.signal({signal:"point",at,to});if(!answer.ok)client2.say(answer.error)}hover(spot){if(!spot||
!this.#from||sameHex(spot.hex,this.#to))return;this.#to=spot.hex;this.#send(this.#from,spot.hex)}tap(spot){if(this.mode===
"ping")this.#send(spot.hex,null);else if(this.#from)this.drop(spot);else if(this.grab(spot))this.hover(spot)}grab({hex}){
[this.#from,this.#to]=[this.#board.layout.contains(hex)?hex:null,void 0];this.changed();return!!this.#from}drag(spot){this.
hover(spot)}drop({hex}){if(this.#from)this.#send(this.#from,hex);this.cancel()}cancel(){this.#from=null;this.changed()}};function tip({labels,layout},words,hex,pill){labels.add(words,[toward(layout.centre(hex),-Math.PI/2,1.9)],{pill,inside:true,
urgent:true})}var PlanTool=class{#drag=null;#pointed;#ghosts=new Map;#handle;#board;#plan;constructor(board2,plan){this.#board=
board2;this.#plan=plan;board2.underlay=stage=>plan.answer&&drawPlanBelow(stage,plan.answer);let shown=plan.answer;plan.watch(
()=>{if(shown!==plan.answer)this.#lay(!shown);shown=plan.answer;if(board2.tool===this)board2.show({chosen:plan.picked})})}#lay(first){
const[{battle:battle2,layout},{answer,members,bands}]=[this.#board,this.#plan];[this.#ghosts,this.#handle]=[new Map,void 0];
if(!answer)[this.#drag,this.#pointed]=[null,void 0];if(!answer||!members.length)return;for(const part of answer.parts){const[
token,body]=[battle2.tokens.get(part.who),part.path.length&&bodyAfter(battle2,part)];if(token&&body)for(const hex of footprintHexes(
body))this.#ghosts.set(hexKey(hex),token)}const heart=middle(layout.centres(members.map(({at})=>at)));const free=hexesAround(
layout.hexAt(heart),3+Math.ceil(Math.sqrt(members.length/3))).filter(hex=>layout.contains(hex)&&!battle2.bodiesAt(hex).length&&
!this.#ghosts.has(hexKey(hex)));if(bands.length>1&&free.length)this.#handle=layout.nearest(free,heart);const ends=answer.
parts.flatMap(({path,aims})=>[...path.slice(-1),...aims.map(({at})=>at)]);if(first)this.#board.reveal([...members.map(({
at})=>at),...ends])}#memberAt(hex){const[{members},ghost]=[this.#plan,this.#ghosts.get(hexKey(hex))];const standing=this.#board.
battle.creaturesAt(hex).find(one=>members.includes(one));if(standing)return{token:standing,ghost:false};return ghost&&{token:ghost,
ghost:true}}#foeAt(hex,[{side}]){const{battle:battle2}=this.#board;return battle2.creaturesAt(hex).find(one=>one.side!==
side&&takesTurns(battle2,one))}#bandOf(token){return this.#plan.bands.find(band=>band.some(({id})=>id===token.id))??[token]}get#lit(){
return this.#pointed&&!this.#drag?this.#plan.partOf(this.#memberAt(this.#pointed)?.token.id??""):void 0}get told(){const[
{battle:battle2},{answer},lit]=[this.#board,this.#plan,this.#lit];const[other]=answer&&this.#pointed&&!this.#drag?battle2.
creaturesAt(this.#pointed):[];if(lit||!other)return lit?partText(battle2,lit):"";const loss=answer?.losses.find(({who})=>who===
other.id);return[other.name,loss?.faces,loss&&lossText(loss)].filter(Boolean).join(" · ")}hover(spot){this.#pointed=spot?.
hex;if(this.#lit||sameHex(spot?.hex,this.#handle))this.#board.canvas.style.cursor="grab";this.#board.point(null)}tap({hex,
again}){const plan=this.#plan;const[token,foe]=[this.#memberAt(hex)?.token,this.#foeAt(hex,plan.scope)];this.#pointed=hex;
this.#board.point(null);if(token){const some=token.formation?this.#bandOf(token):[token];plan.togglePicked(some);if(again)
plan.toggleKept(some)}else if(foe&&!again)plan.instruct(plan.scope,{target:foe.id});else plan.pick([])}grab({hex}){const[
plan,found]=[this.#plan,this.#memberAt(hex)];const start={ghost:false,from:hex,over:hex};if(sameHex(hex,this.#handle))this.#drag=
{...start,some:plan.members};else if(!found)return false;else if((found.ghost||`${plan.picked}`===found.token.id)&&!found.
token.formation)this.#drag={...start,ghost:true,some:[found.token]};else this.#drag={...start,some:plan.picked.includes(
found.token.id)?plan.scope:this.#bandOf(found.token)};return true}drag({hex}){if(this.#drag)this.#drag.over=hex}drop({hex}){
const drag=this.#drag;[this.#drag,this.#pointed]=[null,void 0];if(!drag||sameHex(hex,drag.from)||!this.#board.layout.contains(
hex))return;const foe=this.#foeAt(hex,drag.some);if(drag.ghost&&!foe)this.#plan.place(drag.some[0],hex);else this.#plan.
instruct(drag.some,foe?{target:foe.id}:{toward:hex})}cancel(){if(this.#drag)this.#drag=null;else if(this.#plan.picked.length)
this.#plan.pick([]);else this.#plan.close()}#drawDrag(stage,{ghost,some,from,over}){const{layout,battle:battle2}=stage;const[
start,end,foe]=[layout.centre(from),layout.centre(over),this.#foeAt(over,some)];if(sameHex(from,over))return;stage.inField();
drawPointing(stage,start,end,SKY,ghost?.08:.22);const{id,facing}=battle2.bodyOf(some[0]);if(ghost&&!foe)drawGhost(stage,
{who:id,at:over,facing,falls:false},SKY);const words=`${this.#plan.nameOf(some)}: ${foe?`go for ${foe.name}`:ghost?"stan\
d here":"advance here"}`;tip(stage,words,over,SKY)}draw(stage){const[plan,{pen,layout}]=[this.#plan,stage];if(!plan.answer)
return;drawPlanAbove(stage,plan.answer,{lit:this.#lit,placed:plan.places});if(this.#pointed&&this.told)tip(stage,this.told,
this.#pointed,"#fff");if(this.#handle){const at=layout.centre(this.#handle);stage.inField();stage.busy.add(hexKey(this.#handle));
fill(pen,disc(at,.7),SKY);stroke(pen,disc(at,.7),INK,.08);drawText(pen,"All",at,.62,INK)}if(this.#drag)this.#drawDrag(stage,
this.#drag)}};var[REST_MS,POINTING_REST_MS]=[250,40];var rest=ms=>new Promise(rested=>setTimeout(rested,ms));var OverlaySync=class extends Observable{kind=null;pressure=null;threats=null;pointed=null;#creature=null;#member=null;#at;#asking=new CoalescedTask(
()=>this.#askOnce(),()=>this.changed());#pointing=new CoalescedTask(()=>this.#askOfHex());#online=false;#told;#board;constructor(client2,board2){
super();this.client=client2;this.#board=board2;client2.battle.onNews(({whole,patch})=>{if(whole||patch.tokens||patch.gone){
this.pressure&&={...this.pressure,strains:[]};this.threats=whole?null:this.threats&&{...this.threats,charged:[],brinks:[]};
this.pointed=null;this.#show()}this.#ask()});client2.watch(()=>this.#follow());board2.onPoint=hex=>{if(hex===this.#at||sameHex(
hex,this.#at))return;this.#at=hex;this.#pointing.run()}}get idle(){return!this.#asking.running&&this.pressure?.strains.length===
0}get#against(){return this.#creature??(this.kind==="threats"?this.#member:null)}get shared(){return this.client.overlay.
on}toggle(kind){this.#turn(kind===this.kind?null:kind);if(this.shared)this.share(!!this.kind)}against(id,member=null){const was=this.#against;
[this.#creature,this.#member]=[id,member];if(this.#against===was)return;this.#ask();if(this.shared)this.share(true)}async share(on){
if(boot.role!=="gm")return;const threats=this.kind==="threats";const answer=await this.client.ask({ask:"overlay",on,against:this.#against,
threats});if(!answer.ok)this.client.say(answer.error)}#follow(){const{overlay,status}=this.client;const[told,wasOnline]=[
overlay!==this.#told,this.#online];const kind=overlay.on?overlay.threats?"threats":"pressure":null;[this.#told,this.#online]=
[overlay,status==="online"];if(told&&boot.role==="table"){this.#creature=overlay.against;this.#turn(kind)}else if(told&&
kind&&!this.kind)this.#turn(kind);else if(this.#online&&!wasOnline)this.#ask();if(told)this.changed()}#turn(kind){if(kind!==
this.kind)[this.pressure,this.threats,this.pointed]=[null,null,null];this.kind=kind;this.#show();this.#ask()}#ask(){this.#asking.
run();this.#pointing.run()}#show(){this.#board.showPressure(this.pressure?.strains??[]);this.#board.showThreats(this.threats,
this.pointed);this.changed()}async#askOnce(){const{kind}=this;if(!kind||this.client.status!=="online")return;const answer=await this.
client.ask({ask:kind,against:this.#against});if(answer.ok&&!this.#asking.superseded){this[kind]=answer.result;this.#show()}
await rest(REST_MS)}async#askOfHex(){const at=this.#at;if(this.kind!=="threats"||this.client.status!=="online")return;const wanted2=at&&
this.#board.layout.contains(at);const answer=wanted2?await this.client.ask({ask:"threats",against:this.#against,at}):null;
if(this.#pointing.superseded)return;this.pointed=answer?.ok&&answer.result.title?answer.result:null;this.#show();await rest(
POINTING_REST_MS)}};import{useEffect as useEffect20,useState as useState34}from"preact/hooks";import{useState as useState28}from"preact/hooks";import{useState as useState27}from"preact/hooks";var SCALE=40;var LEAST={width:1200,height:750};var MAX_SIDE=3e3;function drawTitle(pen,text,density){pen.setTransform(density,
0,0,density,0,0);Object.assign(pen,{font:`650 22px ${FONT}`,textAlign:"left"});const plate=new Path2D;plate.roundRect(16,
16,pen.measureText(text).width+32,44,10);fill(pen,plate,"rgb(21 24 28 / 0.92)");pen.fillStyle="#eceae4";pen.fillText(text,
32,46)}async function pictureOf2(playback,box,when2,density){const{board:board2,battle:battle2}=playback;const title=`${clipped(
battle2.setting?.name??"",50)} · ${when2}`;await document.fonts.load(`700 16px ${FONT}`,title+[...battle2.tokens.values()].
map(({name})=>name).join(""));const[wide,tall]=[box.right-box.left,box.bottom-box.top];const scale=Math.min(SCALE,MAX_SIDE/
density/Math.max(wide,tall));const[width,height2]=[Math.max(LEAST.width,Math.ceil(wide*scale)),Math.max(LEAST.height,Math.
ceil(tall*scale))];playback.settle();board2.home=()=>fit(board2,box);board2.setSize(width,height2,Math.round(width*density),
Math.round(height2*density));await board2.drawWhenLoaded();drawTitle(board2.pen,title,density);const picture=await new Promise(
made=>board2.canvas.toBlob(made,"image/png"));if(!picture)throw new Error("This browser could not make the picture.");return picture}var DIRECTING=/[\u2028-\u202e\u2066-\u2069]/g;var plain2=text=>text.replace(DIRECTING,"").replace(/[\\`*_[\]<>~|#$@^=]|&(?=\w+;)|:(?=\S)|(?<=www)\./gi,
"\\$&");var leading=text=>text.trimStart().replace(/^[-+]|(?<=^\d+)[.)]/,"\\$&");var worded=part=>typeof part==="string"?
plain2(part):`**${plain2(part.name).trim()}**`;function lineOf({sentence,summary}){const said=leading(sentence.map(worded).
join(""));return`- ${said}.${summary&&` ${plain2(capital(summary))}.`}`}function stateText(token){const guessed=token.hp===
void 0&&!token.conditions.includes("dead");return[guessed&&(token.health<1?"hurt":"unhurt"),stateOf(token)].filter(Boolean).
join(" · ")}function finalTable(tokens){const rows=byKind(tokens).flatMap(kind=>[...new Set(kind.map(stateText))].map(plight=>{
const band=kind.filter(one=>stateText(one)===plight);return`| ${[nameOfBand(band),capital(band[0].side),plight].map(plain2).
join(" | ")} |`}));return rows.length?["## At the end",["| Who | Side | State |","|---|---|---|",...rows].join("\n")]:[]}
function reportPictures(reel){const start=startOf(reel);const rounds=roundsOf(reel).map(round=>({...round,from:Math.max(
start,round.from)})).filter(({from,to})=>to>from);const pictures=[{title:"The start",from:0,to:start,name:"start"}];for(const round of rounds)
pictures.push({...round,title:titleOf(round),name:`round-${round.number}`});const digits=Math.max(2,String(pictures.length).
length);return pictures.map((plate,index)=>({...plate,file:`${String(index).padStart(digits,"0")}-${plate.name}.png`}))}
function reportOf(reel){const{setting,tokens=[]}=reel.end;const seen=reel.audience==="gm"?"As the game master saw it.":"\
As the players saw it.";const parts=[`# ${plain2(setting?.name??"")}`,`${plain2(setting?.system??"")}. ${seen}`];for(const{
title,file,from,to,name}of reportPictures(reel)){const entries=reel.frames.slice(from,to).flatMap(({patch})=>patch.entry??
[]);parts.push(`## ${title}`,entries.map(lineOf).join("\n"),`![${name==="start"?title:`${title}, as it ends`}](${file})`)}
return`${[...parts,...finalTable(tokens)].filter(Boolean).join("\n\n")}
`}var AUDIENCES=[["gm","As the game master"],["public","As the players saw it"]];function save(file,{end,audience},what2,type){
saveAs(file,end.setting?.name??"",`${what2}-${audience==="gm"?"gm":"players"}.${type}`)}function saveAs(file,name,ending){
const words=name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu)??["battle"];const anchor=Object.assign(document.createElement(
"a"),{href:URL.createObjectURL(file),download:`${[...words.join("-")].slice(0,40).join("")}-${ending}`});anchor.click();
setTimeout(()=>URL.revokeObjectURL(anchor.href),6e4)}async function savePicture(reel,shown){const playback=new Playback;
if(shown?.reel){playback.load(shown.reel);playback.seek(shown.place)}playback.load(reel);const{board:board2,battle:battle2,
trails,place}=playback;const hexes=[...[...battle2.tokens.values()].map(({at})=>at),...trails.flatMap(({hexes:hexes2})=>hexes2)];
const round=roundAt(reel,place);const picture=await pictureOf2(playback,boxOf(board2.layout,hexes,5),titleOf(round),1.5);
save(picture,reel,`round-${round.number}`,"png")}async function saveReport(reel,tell){const[playback,files,pictures]=[new Playback,
new FormData,reportPictures(reel)];playback.load(reel);files.append("file",new Blob([reportOf(reel)]),"report.md");const start=pictures[0].
to;playback.seek(start);const hexes=[...[...playback.battle.tokens.values()].map(({at})=>at),...reel.frames.slice(start).
flatMap(sceneOf)];for(const[index,{title,to,file}]of pictures.entries()){tell(`Drawing picture ${index+1} of ${pictures.
length}…`);playback.seek(to);files.append("file",await pictureOf2(playback,boxOf(playback.board.layout,hexes,3),title,
1),file)}const response=await fetch(`${location.pathname}/report`,{method:"POST",body:files}).catch(()=>null);if(!response)
throw new Error("The report did not reach the server, which packs it.");if(!response.ok)throw new Error(`The report cann\
ot be packed: ${(await response.json()).error}`);save(await response.blob(),reel,"report","zip")}function Export({reelFor,
shown,onClose}){const[audience,setAudience]=useState27(shown?.reel?.audience??"gm");const[progress,setProgress]=useState27(
"");const[fault,setFault]=useState27(null);const making=(make,straight=false)=>async()=>{shown?.pause();setFault(null);setProgress(
"Gathering the battle…");try{await make(await reelFor(audience,{straight}))}catch(error){setFault(error.message)}setProgress(
"")};const secrets=audience==="gm"?"With hidden creatures, secret notes and the foes’ hit points.":"Only what the tabl\
e screen showed at the time. Safe to share.";return html`<${Dialog} title="Export" onClose=${onClose}>
    <${Choice} label="Whose view" options=${AUDIENCES} value=${audience} onPick=${setAudience} />
    <p class="quiet" role="status">${progress||secrets}</p>
    <div class="exports">
      <button type="button" disabled=${!!progress} onClick=${making(reel=>savePicture(reel,shown))}><${Icon} name="image" /><b>Board as PNG</b><span>${shown?
"The moment that the timeline shows":"The field as it stands now"}</span></button>
      <button type="button" disabled=${!!progress} onClick=${making(reel=>saveReport(reel,setProgress),true)}><${Icon} name="file-text" /><b>Battle report</b><span>A zip: Markdown, and a picture a round</span></button>
    </div>
    <${Fault} fault=${fault} />
  <//>`}function RosterExport({client:client2,onClose}){const[fault,setFault]=useState28(null);const tokens=[...client2.battle.tokens.
values()];const battle2=client2.battle.setting?.name;const button=(label,number,name,which)=>{const take=async()=>{const answer=await client2.
ask({ask:"roster",...which});if(!answer.ok)return setFault(answer.error);saveAs(new Blob([answer.result],{type:"text/csv"}),
name,"roster.csv");onClose()};return html`<button type="button" disabled=${!number} onClick=${take}><${Icon} name="download" /><span class="name">${label}</span><span class="quiet">${number}</span></button>`};
const sides=[...new Set(tokens.map(({side})=>side))];return html`<${Dialog} title="Export a roster" onClose=${onClose}>
    <p class="quiet">A CSV file with each creature’s sheet and hit points. It opens in a spreadsheet, and can be dropped back in.</p>
    <div class="roster-exports">
      ${button("Everyone in this battle",tokens.length,`${battle2}`,{})}
      ${sides.length>1&&sides.map(side=>button(capital(side),tokens.filter(one=>one.side===side).length,`${battle2}, ${side}`,
{side}))}
      ${button("My own creatures",bestiaryOf(client2).everyone.filter(({own})=>own).length,"My creatures",{own:true})}
    </div>
    <${Fault} fault=${fault} />
  <//>`}import{useState as useState29}from"preact/hooks";function KeepButton({client:client2,fields,check,onFault}){const bestiary=bestiaryOf(client2);useWatching(bestiary);const[
kept,setKept]=useState29(null);const name=fields.name?.replace(/ \d+$/,"")||"Creature";const keep=async()=>{const sheet2=await check();
if(!sheet2)return;const outcome=await bestiary.keep([{sheet:{...sheet2,name}}]);onFault(outcome.fault);setKept(outcome.kept?
fields:null)};return html`<button type="button" title="The Add and Formation tools then offer it in every battle" onClick=${keep}>
      <${Icon} name="bookmark" />${bestiary.owns(name)?"Replace my own":"Keep as my own"}
    </button>
    <span class="quiet" role="status">${kept===fields&&`${name} is among your own.`}</span>`}function ForgetButton({client:client2,
name}){const bestiary=bestiaryOf(client2);if(!name||!bestiary.owns(name))return null;const forget=async()=>{const text="\
Its sheet is taken from your own creatures for good. Any that are in a battle stay there.";if(await confirmed({title:`Fo\
rget ${name}?`,text,verb:"Forget"}))client2.say(await bestiary.forget(name))};return html`<button type="button" onClick=${forget}><${Icon} name="trash-2" /><span class="name">Forget ${name}</span></button>`}import{useEffect as useEffect19,useRef as useRef13,useState as useState33}from"preact/hooks";var ICONS=[...ICON_NAMES].filter(name=>!BADGES.includes(name));var BANNERS=[...new Set(["round-shield","battle-axe","gla\
dius","spear-hook","fist","death-skull",...ICONS])];function Icons({icon,banner,onPick}){return html`<div class="icons" role="group" aria-label=${banner?
"Banner":"Icon"}>
    <button type="button" aria-pressed=${!icon} title="Initials" onClick=${()=>onPick(null)}>Aa</button>
    ${(banner?BANNERS:ICONS).map(one=>html`<button type="button" aria-pressed=${one===icon} aria-label=${one} title=${one.
replaceAll("-"," ")} onClick=${()=>onPick(one)}><${Icon} name=${one} /></button>`)}
  </div>`}import{useState as useState30}from"preact/hooks";var MAX_MB3=40;function PortraitPicker({portrait,onPick}){const[busy,setBusy]=useState30(false);const[fault,setFault]=useState30(
null);const take=async file=>{if(!file)return;setBusy(true);const answer=await upload("portraits",file,{mostMb:MAX_MB3});
setBusy(false);setFault(answer.ok?null:`Cannot use ${file.name}: ${answer.error}`);if(answer.ok)onPick(answer.result.picture)};
const pick2=event=>{take(inputOf(event).files?.[0]);inputOf(event).value=""};const drop=event=>{event.preventDefault();take(
event.dataTransfer?.files[0])};return html`<div class="portrait-picker" onDrop=${drop} aria-busy=${busy}>
      ${portrait&&html`<span class="sitting" role="img" aria-label="Its portrait"><${PortraitImage} portrait=${portrait} /></span>`}
      <label class="button"><${Icon} name="upload" />${busy?"Uploading…":portrait?"Change the portrait":"Upload a port\
rait"}<input type="file" class="unseen" accept="image/png,image/jpeg,image/webp" onChange=${pick2} /></label>
      ${portrait?html`<button type="button" onClick=${()=>onPick(null)}>Remove the portrait</button>`:html`<span class="quiet">or choose an icon</span>`}
    </div>
    <${Fault} fault=${fault} />`}import{useEffect as useEffect18,useState as useState31}from"preact/hooks";var POOLS=[["temp_hp","Temporary hp"],["stun","Stun"],["wounds","Wounds"],["exhaustion","Exhaustion"]];var weaponsOf=({weapon,weapons=[]})=>weapon?[weapon,...weapons]:weapons;var percentileText=percentile=>String(percentile).
padStart(2,"0").slice(-2);var traitsOf=({kind,grip,reach,range,rate_of_fire,large_damage},{uses})=>[kind==="natural"&&"n\
atural",grip==="two_handed"&&"two-handed",reach===2&&"reach 2",range&&`range ${range}`,rate_of_fire&&`rate of fire ${rate_of_fire}`,
large_damage&&uses.includes("large_damage")&&`${large_damage} to large foes`].filter(Boolean).join(", ");function useSheet(client2,id,onClose,when2=[]){
const[view,setView]=useState31(null);useEffect18(()=>{client2.ask({ask:"sheet",creature:id}).then(answer=>{if(answer.ok)
return setView(answer.result);client2.say(answer.error);onClose()})},[id,...when2]);return view}import{useState as useState32}from"preact/hooks";var KINDS2=[["melee","Hand weapon"],["spear","Spear: can be set"],["lance","Lance"],["missile","Missile"],["natural","Na\
tural attack"]];var GRIPS=[["light","Light"],["heavy","Heavy"],["two_handed","Two-handed"]];var REACHES=[["1","1 hex"],[
"2","2 hexes"]];var FOLDED=["",".range",".long_range",".rate_of_fire",".large_damage",".plus",".to_hit"];var BLANK={name:"",
damage:""};var lines=0;var line2=(weapon,held=false)=>({key:lines++,weapon,held});var filled=({weapon})=>!!(weapon.name||
weapon.damage);var inHand=arm=>arm.held&&arm.weapon.kind!=="natural";function armsOf(sheet2,holding){const all=weaponsOf(
sheet2);const held=all.findIndex(weapon=>weapon.name===holding);return all.length?all.map((weapon,place)=>line2(weapon,place===
held)):[line2(BLANK,true)]}function packed(arms){const held=arms.filter(filled).find(inHand);const rest2=arms.filter(arm=>filled(
arm)&&arm!==held);const spec=({weapon})=>({...weapon,name:weapon.name||"weapon"});return{fields:{weapon:held?spec(held):
null,weapons:rest2.map(spec)},placeOf:arm=>arm===held?"weapon":`weapons[${rest2.indexOf(arm)}]`}}function Line({arm,place,
faults,worked,onChange,onHold,onRemove}){const{weapon}=arm;const[unfolded,setUnfolded]=useState32(false);const open2=unfolded||
FOLDED.some(part=>faults[place+part]);const input=(label,key,read2,more={})=>html`<${Field} label=${label} value=${weapon[key]||
""} fault=${faults[`${place}.${key}`]} ...${more} onSet=${text=>onChange({[key]:read2(text)})} />`;const words=text=>text.
trim();const optional=text=>text.trim()||void 0;const number=text=>numberIn(text)||void 0;const change=what2=>{setUnfolded(
true);onChange(what2)};const strike=Object.hasOwn(worked.strikes,weapon.name)?worked.strikes[weapon.name]:"";return html`<li>
    <div class="arm">
      ${input("Weapon","name",words,{maxlength:100,placeholder:"none"})}
      ${input("Damage","damage",words,{maxlength:20,placeholder:"1d8"})}
      <p class="strike">${strike}<span class="quiet">${traitsOf(weapon,worked)}</span></p>
      ${weapon.kind==="natural"?html`<span />`:html`<${Tick} label="In hand" checked=${arm.held} onChange=${onHold} />`}
      <${IconButton} icon="pencil" label="Kind, grip, reach, range and magic" pressed=${open2} onClick=${()=>setUnfolded(
!open2)} />
      <${IconButton} icon="trash-2" label="Take this line away" onClick=${onRemove} />
    </div>
    ${open2&&html`<div class="fields traits" onFocusIn=${()=>setUnfolded(true)}>
      <${Select} label="Kind" wide value=${weapon.kind} options=${KINDS2} onSet=${kind=>change({kind})} />
      <${Select} label="Grip" wide value=${weapon.grip} options=${GRIPS} onSet=${grip=>change({grip})} />
      <${Select} label="Reach" wide value=${weapon.reach} options=${REACHES} onSet=${text=>change({reach:Number(text)})} />
      ${input("Range, hexes","range",number,{placeholder:"none"})}
      ${input("Long range","long_range",number,{placeholder:"usual"})}
      ${input("Rate of fire","rate_of_fire",optional,{maxlength:20,placeholder:"usual"})}
      ${worked.uses.includes("large_damage")&&input("To large foes","large_damage",optional,{maxlength:20,placeholder:"s\
ame dice"})}
      ${input("Magic plus","plus",number,{placeholder:"0"})}
      ${input("Other plus to hit","to_hit",number,{placeholder:"0"})}
      ${worked.uses.includes("finesse")&&html`<${Tick} label="Finesse" checked=${!!weapon.finesse} onChange=${finesse=>change(
{finesse})} />`}
      ${faults[place]&&html`<p class="fault">${capital(weapon.name||"weapon")} ${faults[place]}.</p>`}
    </div>`}
  </li>`}function Arms({arms,armoury,faults,worked,onSet}){const{placeOf:placeOf3}=packed(arms);const add=weapon=>{const kept=arms.
filter(filled);onSet([...kept,line2(weapon,!kept.some(inHand))])};const pick2=event=>{add(armoury.weapons[Number(inputOf(
event).value)]);inputOf(event).value=""};const edit=(arm,change)=>onSet(arms.map(one=>one===arm?{...arm,weapon:{...arm.weapon,
...change}}:one));const hold=(arm,on)=>onSet(arms.map(one=>({...one,held:on&&one===arm})));const fault=faults.weapons??faults[""];
return html`<section class="arms"><h3>Weapons and natural attacks</h3>
    <ul>${arms.map(arm=>html`<${Line} key=${arm.key} arm=${arm} place=${placeOf3(arm)} faults=${faults} worked=${worked} onChange=${change=>edit(
arm,change)} onHold=${on=>hold(arm,on)} onRemove=${()=>onSet(arms.filter(one=>one!==arm))} />`)}</ul>
    ${fault&&html`<p class="fault">${faults.weapons?"The list":"The sheet"} ${fault}.</p>`}
    <div class="buttons">
      <div class="field"><select aria-label="Add from stock" onChange=${pick2}>
        <option value="">Add from stock…</option>
        ${armoury.weapons.map(({name,damage},place)=>html`<option value=${place}>${capital(name)}, ${damage}</option>`)}
      </select></div>
      <button type="button" onClick=${()=>add(BLANK)}>Add your own</button>
      <small class="quiet">${armoury.weapons_source}</small>
    </div>
  </section>`}function controlFor({key,label,control,choices,nullable,wide},{values,faults,onSet,extra}){const value=values[key];if(control===
"tick")return html`<${Tick} key=${key} label=${label} checked=${!!value} onChange=${on=>onSet({[key]:on})} />`;const set2=text=>{
const typed2=control==="text"?text.trim():numberIn(text);onSet({[key]:nullable&&typed2===""?null:typed2})};const common={
key,label,wide,value:value??"",onSet:set2};if(control==="choice")return html`<${Select} ...${common} options=${[...nullable?
[["","None"]]:[],...named(choices)]} ...${extra[key]} />`;const kind=control==="number"?{inputmode:"numeric"}:{};return html`<${Field} ...${common} fault=${faults[key]} ...${kind} ...${extra[key]} />`}
function rowOf(fields,form,first=[]){const control=field=>field&&controlFor(field,form);const rest2=fields.filter(({key})=>!first.
includes(key));const ticks=rest2.filter(field=>field.control==="tick");return html`<div class="fields">
    ${first.map(one=>typeof one==="string"?control(fields.find(({key})=>key===one)):one)}
    ${rest2.filter(field=>field.control!=="tick").map(control)}
    ${ticks.length>0&&html`<div class="ticks">${ticks.map(control)}</div>`}
  </div>`}function Line2({figure:{label,field,derived,note},typedAt,faults,onSet}){const typed2=typedAt(field)??null;const set2=text=>onSet(
field,text.trim()?numberIn(text):null);return html`<li class=${typed2===null?"":"overridden"}>
    <${Field} label=${label} maxlength="20" placeholder=${derived} value=${typed2} fault=${faults[field]} onSet=${set2} />
    ${typed2!==null&&html`<${IconButton} icon="rotate-ccw" label=${`Reset ${label.toLowerCase()}`} onClick=${()=>onSet(field,
null)} />`}
    ${typed2!==null&&html`<small>overridden: would be ${derived}</small>`}
    ${note&&html`<small>${note}</small>`}
  </li>`}function Derived({worked,system,...overrides}){const list=figures=>html`<ul>${figures.map(figure=>html`<${Line2} key=${figure.
label} figure=${figure} ...${overrides} />`)}</ul>`;const stale=Object.keys(overrides.faults).length>0;return html`<section class=${stale?
"derived stale":"derived"}>
    <h3>Worked out for ${system}</h3>
    <p class="quiet">Type over a figure to override it.</p>
    ${list(worked.figures)}
    ${worked.saves.length>1&&html`<h3>Saves</h3>`}
    ${list(worked.saves)}
  </section>`}var TYPING_MS2=250;var FOOTPRINTS=[1,2,3,7].map(hexes=>[String(hexes),hexes>1?`${hexes} hexes`:"1 hex"]);var percentileIn=text=>text.
trim()==="00"?100:numberIn(text)||0;function hpWith({hp,sheet:sheet2},most){return typeof most==="number"&&(hp===sheet2.
max_hp||most<hp)?most:hp}function Standing({view,state,brawls,uses,faults,onSet}){const conditions=state.conditions??view.
conditions;const holding=view.holders.filter(one=>one.control!==null);const held=state.held_by??Object.fromEntries(holding.
map(one=>[one.id,one.control]));const hold=(id,control)=>onSet({held_by:Object.fromEntries(Object.entries({...held,[id]:control}).
filter(([,one])=>one!==""))});const tick=(condition,on)=>onSet({conditions:[...conditions.filter(one=>one!==condition),...on?
[condition]:[]]});const pools=POOLS.filter(([key])=>uses.includes(key)||view[key]);const now=key=>state[key]??view[key];
const gist=[...named(conditions).map(([,name])=>name),...pools.filter(([key])=>now(key)).map(([key,label])=>`${label} ${now(
key)}`),...view.holders.filter(({id})=>Object.hasOwn(held,id)).map(({name})=>`Held by ${name}`)];return html`<${Fold} title="Conditions and holds" gist=${gist.
join(" · ")||"None"}>
    <div class="ticks">${named(view.ticks).map(([one,label])=>html`<${Tick} label=${label} checked=${conditions.some(has=>has===
one)} onChange=${on=>tick(one,on)} />`)}</div>
    <div class="fields">${pools.map(([key,label])=>html`<${Field} label=${label} inputmode="numeric" placeholder="0" value=${now(
key)||""} fault=${faults[key]} onSet=${text=>onSet({[key]:numberIn(text)||0})} />`)}</div>
    <div class=${brawls?"fields":"ticks"}>${view.holders.map(({id,name})=>brawls?html`<${Field} wide label=${`Control by\
 ${name}`} inputmode="numeric" placeholder="0" value=${Object.hasOwn(held,id)?held[id]:""} fault=${faults[`held_by.${id}`]} onSet=${text=>hold(
id,numberIn(text))} />`:html`<${Tick} label=${`Held by ${name}`} checked=${Object.hasOwn(held,id)} onChange=${on=>hold(id,
on?0:"")} />`)}</div>
  <//>`}function SheetForm({client:client2,first,view,rides:firstMount=null,mounts,onSave,onClose}){const[fields,setFields]=useState33(
first);const vigor=client2.battle.setting?.rules.has_vigor;const[firstArms]=useState33(()=>armsOf(first,view?view.in_hand:
first.weapon?.name));const[arms,setArms]=useState33(firstArms);const[state,setState]=useState33({});const[rides,setRides]=useState33(
firstMount);const[refusal,setRefusal]=useState33(null);const[found,setFound]=useState33({faults:{},worked:view?.worked??
null});const[stopped,setStopped]=useState33(0);const form=useRef13(null);const{setting}=client2.battle;const{conditions:_,
...points}=state;const query={ask:"figures",sheet:{...fields,...packed(arms).fields,...points}};const take=({faults:faults2,
worked:worked2})=>setFound(old=>({faults:faults2,worked:worked2??old.worked}));const checked=useAnswer(client2,query,[fields,
arms,state,setting],found.worked?TYPING_MS2:0);const armoury=useArmoury(client2);useEffect19(()=>{if(checked)take(checked)},
[checked]);useEffect19(()=>{goToFault(form.current)},[stopped]);const{faults,worked}=found;if(!worked||!armoury||!setting)
return null;const check=async()=>{const answer=await client2.ask(query);setRefusal(answer.ok?null:answer.error);if(!answer.
ok)return null;take(answer.result);if(!answer.result.worked)setStopped(stopped+1);const sheet2={...fields,...arms!==firstArms&&
packed(arms).fields};return answer.result.worked?sheet2:null};const submit=async()=>{const sheet2=await check();if(!sheet2)
return;const refused=await onSave({sheet:sheet2,state,rides});if(refused)setRefusal(refused);else onClose()};const set2=change=>setFields(
old=>({...old,...change}));const stand=change=>setState(old=>({...old,...change}));const typeStrength=text=>{const digits=setting.
rules.key==="adnd1e"&&/^18\s*\/\s*(\d+)$/.exec(text.trim())?.[1];set2(digits?{str:18,str_percentile:percentileIn(digits)}:
{str:numberIn(text)})};const tidyStrength=event=>{inputOf(event).value=fields.str};const{str_percentile:exceptional}=fields;
const{classes,armours}=armoury;const extra={name:{maxlength:100,autofocus:true},side:{maxlength:100,list:"sides"},class:{
options:classes.own,others:classes.others},armor:{options:armours.own,others:armours.others},barding:{options:armours.own,
others:armours.others},footprint:{options:FOOTPRINTS},hit_dice:{placeholder:fields.level},weight_lb:{onSet:text=>set2({weight_lb:numberIn(
text),weight_estimated:false})},max_hp:vigor?{label:"Most vigor"}:{},str:{onSet:typeStrength,onBlur:tidyStrength},str_percentile:{
placeholder:"none",value:exceptional>=1&&exceptional<=100?percentileText(exceptional):exceptional||"",onSet:text=>set2({
str_percentile:percentileIn(text)})}};const shown=armoury.fields.filter(({key,always})=>always||worked.uses.includes(key)||
key in faults);const row=(section,first2)=>rowOf(shown.filter(one=>one.section===section),{values:fields,faults,onSet:set2,
extra},first2);const mount2=mounts&&html`<${Select} key="rides" label="Rides" wide value=${rides??""} options=${[["","No\
thing"],...mounts.map(one=>[one.id,one.name])]} onSet=${id=>setRides(id||null)} />`;const hitPoints=view&&html`<${Field} key="hp" label=${vigor?
"Vigor":"Hit points"} inputmode="numeric" value=${state.hp??hpWith(view,fields.max_hp)} fault=${faults.hp} onSet=${text=>stand(
{hp:numberIn(text)})} />`;const typedAt=field=>field.split(".").reduce((part,key)=>part?.[key],fields);const override=(field,value)=>{
const[key,save2]=field.split(".");if(!save2)return set2({[key]:value});set2({saves:Object.fromEntries(Object.entries({...fields.
saves,[save2]:value}).filter(([,one])=>one!==null))})};const magic=Number(fields.magic_ac)+Number(fields.magic_armor_ac);
const defences=[fields.natural_ac!==10&&`Natural AC ${fields.natural_ac}`,magic&&`Magic ${magic>0?"+":""}${magic}`];const count=Object.
keys(faults).length;const unsaved=stopped>0&&count>0&&`Not saved: ${count} ${count>1?"things need":"thing needs"} mendin\
g.`;return html`<${Dialog} title=${first.name??"Creature"} onClose=${onClose}><form class="sheet-form" ref=${form} onSubmit=${submit}>
    <div class="given">
      ${row("name",["name","side",mount2])}
      ${row("class",["class","level","hit_dice","weight_lb",hitPoints])}
      ${fields.weight_estimated&&html`<div class="estimated"><${Notes} notes=${[{text:"The weight is an estimate.",tone:"\
warning"}]} /><button type="button" onClick=${()=>set2({weight_estimated:false})}>It is right</button></div>`}
      <${Notes} notes=${worked.advice} />
      ${row("scores")}
      ${row("gear")}
      <${Arms} arms=${arms} armoury=${armoury} faults=${faults} worked=${worked} onSet=${setArms} />
      <div>
        ${view&&html`<${Standing} view=${view} state=${state} brawls=${setting.rules.brawls} uses=${worked.uses} faults=${faults} onSet=${stand} />`}
        <${Fold} title="Magic and natural armour" gist=${defences.filter(Boolean).join(" · ")||"None"}>
          ${row("magic")}
          <small class="quiet">Give magic as its plus. Rings, bracers and spells count against a grapple; armour, shields and cloaks do not. A person’s natural AC is 10.</small>
        <//>
        <${Fold} title="Size, portrait and icon" gist=${`${named([fields.size])[0][1]} · ${FOOTPRINTS.find(([hexes])=>hexes===
String(fields.footprint))?.[1]}`}>
          ${row("size",["size"])}
          <${PortraitPicker} portrait=${fields.portrait} onPick=${portrait=>set2({portrait})} />
          <${Icons} icon=${fields.portrait?"portrait":fields.icon} onPick=${icon=>set2({icon,portrait:null})} />
        <//>
      </div>
    </div>
    <${Derived} worked=${worked} system=${setting.system} typedAt=${typedAt} faults=${faults} onSet=${override} />
    <footer>
      <${KeepButton} client=${client2} fields=${fields} check=${check} onFault=${setRefusal} />
      <${Fault} fault=${refusal||unsaved||null} />
      <button type="submit" class="primary">Save</button>
    </footer>
  </form><//>`}var MAX_SHOWN=150;var ARRAYS=[[false,"Loose"],[true,"In ranks"]];function AddCard({tool}){useWatching(tool);const[exporting2,
setExporting]=useState34(false);return html`<section class="card"><h2>Add creatures</h2>
    <${Search} tool=${tool} label="Search, or type “8 orcs”" onEnter=${()=>tool.isBand&&tool.deploy(null)} />
    ${tool.isBand?html`<${Band2} tool=${tool} />`:html`<${Recruits} tool=${tool} lead="Each click on the map adds" />`}
    <div class="buttons keeping">
      <button type="button" onClick=${()=>importFile(null)}>Paste a stat block…</button>
      <button type="button" onClick=${()=>setExporting(true)}>Export a roster…</button>
      <${ForgetButton} client=${tool.client} name=${tool.isBand?null:tool.picked} />
    </div>
    ${exporting2&&html`<${RosterExport} client=${tool.client} onClose=${()=>setExporting(false)} />`}
  </section>`}function Search({tool,label,onEnter}){useWatching(tool);const press=event=>event.key==="Enter"&&!event.repeat&&
onEnter?.();return html`<div class="field"><input type="search" aria-label=${label} placeholder=${label} autocomplete="off" maxlength="500" value=${tool.
typed} onInput=${event=>tool.search(inputOf(event).value)} onKeyDown=${press} /></div>`}function SideField({tool}){return html`<div class="allegiance">
    <label class="field">Side<input list="sides" maxlength="100" value=${tool.side} onInput=${event=>tool.set({typedSide:inputOf(
event).value})} /></label>
    <button type="button" title="Put them on the next side" data-repeats onClick=${()=>tool.changeSides()}><${Icon} name="repeat" />Swap</button>
  </div>`}function Hidden({tool}){return html`<${Tick} label="Hidden" checked=${tool.hidden} onChange=${hidden=>tool.set(
{hidden})} />`}function Rolled({tool}){return tool.mayRoll&&html`<${RollHitPoints} on=${rollsHitPoints()} onChange=${()=>tool.
changed()} />`}function MountField({tool}){const{mount:mount2}=tool.recruit;const steeds=tool.recruits.filter(({steed})=>steed).
map(({sheet:sheet2})=>sheet2);const names=new Set([...steeds,...mount2?[mount2]:[]].map(({name})=>name??""));const choose2=name=>tool.
set({mount:steeds.find(one=>one.name===name)??null});return html`<${Select} label="Rides" value=${mount2?.name??""} options=${[
["","Nothing"],...[...names].map(name=>[name,name])]} onSet=${choose2} />`}function useBand(tool){useWatching(tool);const[
who,setWho]=useState34(null);useEffect20(()=>{let wanted2=true;const timer=setTimeout(()=>tool.askWho().then(answer=>wanted2&&
setWho(answer)),TYPING_MS2);return()=>{wanted2=false;clearTimeout(timer)}},[tool.typed,tool.recruits[0]]);return who}function TypedKind({
tool}){const who=useBand(tool);useEffect20(()=>void(who?.ok&&tool.pickTyped(who.result[0])),[who]);const[first]=who?.ok?
who.result:[];const said=first?`${first.sheet.name}${first.mount?` on ${first.mount.name}`:""}`:!who?.ok&&who?.error;return html`<p class="quiet" role="status">${said}</p>`}
function Band2({tool}){const who=useBand(tool);const line3=({sheet:sheet2,mount:mount2,number=1})=>html`<li><${Icon} name=${sheet2.
icon??"users"} /><b>${number} × ${sheet2.name}</b>${mount2&&`on ${mount2.name}`}<span class="quiet">${tool.rolls&&"abou\
t "}${sheet2.max_hp??10} hp each</span></li>`;return html`<div role="status">${who&&(who.ok?html`<ul class="band">${who.
result.map(line3)}</ul>`:html`<p class="quiet">${who.error}</p>`)}</div>
    <${Choice} label="Array" options=${ARRAYS} value=${tool.inRanks} onPick=${inRanks=>tool.set({inRanks})} />
    <${SideField} tool=${tool} />
    <div class="ticks"><${Hidden} tool=${tool} /><${Rolled} tool=${tool} /></div>
    <p class="quiet">Click the map to put them there, or press Enter to put them with their side.</p>`}function Grid({tool}){
const shown=tool.matches.slice(0,MAX_SHOWN);const lost=!shown.some(({sheet:sheet2})=>sheet2.name===tool.picked);const step2=event=>{
const grid=event.currentTarget;const across=getComputedStyle(grid).gridTemplateColumns.split(" ").length;const by={ArrowLeft:-1,
ArrowRight:1,ArrowUp:-across,ArrowDown:across}[event.key];if(!by)return;event.preventDefault();event.stopPropagation();const buttons=[
...grid.querySelectorAll("button")];const next=buttons[buttons.indexOf(event.target)+by];next?.focus();next?.click()};const button=recruit=>{
const{name,icon}=recruit.sheet;const picked=name===tool.picked;return html`<button type="button" key=${name} title=${recruit.
own?`${name}, one of your own`:name} aria-label=${name} aria-pressed=${picked} tabindex=${picked?0:-1} onClick=${()=>tool.
pick(recruit)}>
      ${icon?html`<${Icon} name=${icon} />`:html`<b>${initials(name??"")}</b>`}${recruit.own&&html`<${Icon} name="bookmark" />`}<span>${name}</span>
    </button>`};return html`<div class="recruits" role="toolbar" aria-label="Creatures" onKeyDown=${step2}>
    <button type="button" title="Anyone at all, from a name and a weight" aria-pressed=${tool.isQuick} tabindex=${lost?0:
-1} onClick=${()=>tool.pick()}><${Icon} name="pencil" />Quick</button>
    ${shown.map(button)}
  </div>`}function Recruits({tool,lead:lead2}){useWatching(tool);const[editing,setEditing]=useState34(null);const{client:client2,
recruit,quick}=tool;const picked=tool.isQuick?null:tool.picked;const{sheet:sheet2}=recruit;const when2=[picked,quick,tool.
changedRecruit,tool.recruits[0]];const checked=useAnswer(client2,{ask:"figures",sheet:{...sheet2}},when2,picked?0:TYPING_MS2);
const type=change=>tool.set({quick:{...quick,...change},changedRecruit:tool.changedRecruit&&{...recruit,sheet:{...sheet2,
...change}}});const save2=async({sheet:sheet3})=>{tool.set({changedRecruit:{...recruit,sheet:sheet3},typedSide:sheet3.side});
if(!picked)tool.set({quick:{name:sheet3.name??"",weight_lb:sheet3.weight_lb}});return null};const edit=async()=>{const answer=await client2.
ask({ask:"figures",sheet:{...sheet2}});if(answer.ok)setEditing(answer.result.sheet)};const former=!picked&&!tool.changedRecruit&&
tool.formerQuick;const whole=checked?.sheet;const ac=checked?.worked?.figures.find(figure=>figure.field==="ac")?.value;return html`<${Grid} tool=${tool} />
    ${!picked&&html`<div class="fields quick">
      <${Field} label="Name" wide maxlength="100" placeholder="Creature" value=${quick.name} fault=${checked?.faults.name} onSet=${text=>tool.
nameQuick(text.trim())} />
      <${Field} label="Weight, lb" inputmode="numeric" value=${quick.weight_lb} fault=${checked?.faults.weight_lb} onSet=${text=>type(
{weight_lb:numberIn(text)})} />
    </div>`}
    <div class="allegiance"><${SideField} tool=${tool} /><${MountField} tool=${tool} /></div>
    <div class="buttons">
      <div class="ticks"><${Hidden} tool=${tool} /><${Rolled} tool=${tool} /></div>
      <button type="button" disabled=${!whole} onClick=${edit}>Change the sheet…</button>
      ${former&&html`<button type="button" onClick=${()=>tool.takeFormerQuick()}><span class="name">Use the sheet of ${former.
sheet.name}</span></button>`}
    </div>
    ${whole&&lead2&&html`<p class="quiet">${lead2} <b>${whole.name}</b>: ${whole.weight_estimated&&"about "}${whole.weight_lb.
toLocaleString("en")} lb, ${tool.rolls&&"about "}${whole.max_hp} hp, AC ${ac}.</p>`}
    ${editing&&html`<${SheetForm} client=${client2} first=${{...editing,...sheet2,side:tool.side}} onSave=${save2} onClose=${()=>setEditing(
null)} />`}`}var COUNTED=/^\s*\d/;var AddTool=class extends Observable{picked="Goblin";quick={name:"",weight_lb:150};changedRecruit=null;formerQuick=null;typedSide=null;hidden=false;typed="";inRanks=false;mount;#over=null;constructor(client2){
super();this.client=client2;this.bestiary=bestiaryOf(client2);let{system}=this.bestiary;this.bestiary.watch(()=>{if(system!==
this.bestiary.system)[system,this.mount]=[this.bestiary.system,void 0];this.changed()})}get recruits(){return this.bestiary.
everyone}get matches(){if(COUNTED.test(this.typed))return this.recruits;const[fits,start]=[searchFor(this.typed),this.typed.
trim().toLowerCase()];const leads=({sheet:sheet2})=>Number(sheet2.name?.toLowerCase().startsWith(start));return this.recruits.
filter(({sheet:sheet2})=>fits(sheet2.name??"")).sort((a,b)=>leads(b)-leads(a))}get isBand(){return COUNTED.test(this.typed)||
!!this.typed.trim()&&!this.matches.length}get isQuick(){return!this.picked||this.recruits.length>0&&!this.recruits.some(
({sheet:sheet2})=>sheet2.name===this.picked)}get recruit(){return this.mount===void 0?this.#unmounted:{...this.#unmounted,
mount:this.mount}}get mayRoll(){const{battle:battle2}=this.client;const usual=this.recruits.find(({sheet:sheet2})=>sheet2.
name===this.picked)?.sheet.max_hp;const asPrinted=this.isBand||!this.isQuick&&this.recruit.sheet.max_hp===usual;return asPrinted&&
battle2.sideCalled(this.side)!==battle2.setting?.party}get rolls(){return this.mayRoll&&rollsHitPoints()}get#unmounted(){
const{system}=this.bestiary;if(this.changedRecruit?.system===system)return this.changedRecruit;const sheet2={...this.quick,
name:this.quick.name||"Creature",side:"foes",ac:null};const ready=this.recruits.find(one=>one.sheet.name===this.picked);
return ready??{system,sheet:sheet2,mount:null,friendly:false,own:false}}get side(){return this.typedSide??usualSide(this.
client,!this.isBand&&this.recruit.friendly)}set(change){Object.assign(this,change);this.changed()}pick(recruit){const typedSide=!!recruit?.
friendly===this.recruit.friendly?this.typedSide:null;this.set({picked:recruit?.sheet.name??null,changedRecruit:null,mount:void 0,
typedSide})}nameQuick(name){if(name===this.quick.name)return;this.formerQuick=this.changedRecruit??this.formerQuick;this.
set({quick:{...this.quick,name},changedRecruit:null})}takeFormerQuick(){const former=this.formerQuick;if(!former)return;
const sheet2={...former.sheet,...this.quick,name:this.quick.name||"Creature"};this.set({changedRecruit:{...former,sheet:sheet2}})}search(typed2){
this.set({typed:typed2});if(typed2.trim()&&!this.isBand)this.pick(this.matches[0])}pickTyped({sheet:sheet2,mount:mount2=null}){
const ready=this.recruits.find(one=>one.sheet.name===sheet2.name);const changedRecruit={system:this.bestiary.system,friendly:false,
own:false,...ready,sheet:sheet2,mount:mount2};const quick=ready?this.quick:{name:sheet2.name??"",weight_lb:sheet2.weight_lb};
this.set({picked:ready?.sheet.name??null,quick,changedRecruit,mount:void 0})}changeSides(){const{battle:battle2}=this.client;
const sides=battle2.sides.length>1?battle2.sides:[...battle2.sides,"foes"];this.set({typedSide:sides[(sides.indexOf(battle2.
sideCalled(this.side))+1)%sides.length]})}get#facing(){const{battle:battle2}=this.client;return battle2.sideCalled(this.
side)===battle2.setting?.party?0:3}askWho(){return this.client.ask({ask:"troops",system:this.bestiary.system,text:this.typed})}async deploy(at){
const{client:client2,hidden,inRanks}=this;const[side,who]=[client2.battle.sideCalled(this.side),await this.askWho()];if(!who.
ok)return client2.say(who.error);const companies=who.result;await client2.order({do:"deploy",companies,at,side,hidden,in_ranks:inRanks,
hp_seed:hitPointSeed(this.rolls)})}hover(spot){this.#over=spot?.hex??null}tap({hex}){if(this.isBand)return void this.deploy(
hex);if(this.picked&&!this.recruits.length)return;const enlist=sheet3=>({...sheet3,side:this.client.battle.sideCalled(this.
side)});const{sheet:sheet2,mount:mount2}=this.recruit;this.client.order({do:"add",sheet:enlist(sheet2),mount:mount2&&enlist(
mount2),at:hex,facing:this.#facing,hidden:this.hidden,hp_seed:hitPointSeed(this.rolls)})}draw(stage){if(!this.#over||!stage.
layout.contains(this.#over))return;const{footprint=1}=this.isBand?{footprint:7}:this.recruit.mount??this.recruit.sheet;stage.
inField();highlight(stage,footprintHexes({at:this.#over,facing:this.#facing,footprint}),"rgb(255 255 255 / 0.18)","#fff",
.06)}};import{useLayoutEffect as useLayoutEffect11,useRef as useRef14,useState as useState35}from"preact/hooks";var NAMED_ONE_BY_ONE=6;function AdjustCreature({client:client2,creatures:creatures2,only,onClose}){const[typed2,setTyped]=useState35(
{amount:"",text:"",rounds:"",hitDice:""});const[secret,setSecret]=useState35(false);const[fault,setFault]=useState35(null);
const forms=useRef14(null);const sending=useRef14(false);useLayoutEffect11(()=>{if(only)forms.current?.querySelector("in\
put")?.focus()},[]);const bound=key=>({value:typed2[key],autocomplete:"off",onInput:event=>setTyped({...typed2,[key]:inputOf(
event).value})});const sends=commandFor=>async event=>{if(sending.current)return;sending.current=true;const answer=await client2.
attempt(commandFor(event.submitter.value));sending.current=false;setFault(answer.ok?null:answer.error);if(answer.ok)onClose?.()};
const afflict=sends(what2=>({do:what2,creatures:creatures2,amount:typed2.amount.trim()}));const note=sends(()=>({do:"not\
e",creatures:creatures2,text:typed2.text.trim(),rounds:Number(typed2.rounds)||null,secret}));const rest2=sends(how=>({do:"\
rest",creatures:creatures2,long:how==="long",hit_dice:Number(typed2.hitDice)}));const nobody=!creatures2.length;const shows=what2=>!only||
only===what2;return html`<div class="fiat" ref=${forms} onKeyDown=${event=>event.key==="Escape"&&onClose?.()}>
    ${only!=="note"&&html`<form class="afflict" onSubmit=${afflict}><div class="entry">
      <input aria-label="Amount" placeholder="7, or 2d6" required maxlength="100" autocapitalize="off" ...${bound("amoun\
t")} />
      ${shows("damage")&&html`<button value="damage" disabled=${nobody}>Damage</button>`}
      ${shows("heal")&&html`<button value="heal" disabled=${nobody}>Heal</button><button value="temp_hp" disabled=${nobody} title="Temporary hit points">Temp hp</button>`}
    </div></form>`}
    ${shows("note")&&html`<form onSubmit=${note}>
      <div class="entry">
        <input aria-label="Condition" placeholder="Blessed, asleep, on fire…" required maxlength="100" ...${bound("tex\
t")} />
        <input class="few" aria-label="Rounds" placeholder="Rounds" title="Leave it blank for no end" type="number" min="1" max="10000" ...${bound(
"rounds")} />
      </div>
      <div class="buttons"><${Tick} label="Secret" checked=${secret} onChange=${setSecret} /><button disabled=${nobody}>Add condition</button></div>
    </form>`}
    ${shows("heal")&&html`<form onSubmit=${rest2}><div class="entry">
      ${client2.battle.setting?.rules.has_actions&&html`<input aria-label="Hit dice to spend" placeholder="Hit dice" title="The most that each spends in a short rest" type="number" min="0" max="40" ...${bound(
"hitDice")} />`}
      <button value="short" disabled=${nobody}>Short rest</button>
      <button value="long" disabled=${nobody}>Long rest</button>
    </div></form>`}
    <${Fault} fault=${fault} />
  </div>`}var idsOf2=tokens=>tokens.map(({id})=>id);function GroupButtons({tool}){useWatching(tool);const nobody=!tool.ids.
length;return html`<div class="group-deeds" role="group" aria-label="As a group">
      <button type="button" title="Put copies beside them" disabled=${nobody} onClick=${()=>tool.duplicate()}>Duplicate</button>
      <button type="button" disabled=${nobody} onClick=${()=>tool.copy()}>Copy</button>
      <button type="button" disabled=${!tool.copied} aria-pressed=${tool.pasting} onClick=${()=>tool.pasting?tool.letGo():
tool.paste()}>Paste</button>
      <${IconButton} icon="trash-2" label="Remove them" disabled=${nobody} onClick=${()=>tool.remove()} />
    </div>
    ${tool.pasting&&html`<p class="quiet" role="status">Click where the copies should stand.</p>`}`}function SelectToolCard({
tool,client:client2,onFormUp,onPlan,children}){useWatching(tool);const chosen=tool.ids.flatMap(id=>client2.battle.tokens.
get(id)??[]);const bands=chosen.length>NAMED_ONE_BY_ONE?byKind(chosen):chosen.map(token=>[token]);const chip=band=>html`<li key=${band[0].
id}>
    <span class="name">${nameOfBand(band)}</span>${band.length===1&&html`<span class="quiet">${`${band[0].hp} hp`.replace(
"-","−")}</span>`}
    <${IconButton} icon="x" label="Leave out ${nameOfBand(band)}" onClick=${()=>tool.toggle(idsOf2(band))} />
  </li>`;return html`<section class="card" aria-label="Selection">
    <header>
      <h2>${chosen.length?`${chosen.length} selected`:"Select creatures"}</h2>
      ${chosen.length>1&&html`<button type="button" onClick=${onFormUp}><${Icon} name="grip" />Form up…</button>`}
      ${chosen.length>0&&html`<${IconButton} icon="x" label="Select nobody" onClick=${()=>tool.cancel()} />`}
    </header>
    <div class="choice" role="group" aria-label="Whole side">
      ${[...bySide(tool.candidates)].map(([side,tokens])=>html`<button type="button" title="The whole side" aria-pressed=${tool.
hasAll(idsOf2(tokens))} onClick=${()=>tool.toggle(idsOf2(tokens))}><span class="name">${capital(side)}</span>${tokens.length}</button>`)}
    </div>
    ${children}
    ${chosen.length>0&&html`<button type="button" title="Have them take their turn together (Q)" onClick=${onPlan}><${Icon} name="users" />Plan their turn</button>`}
    ${(chosen.length>0||tool.copied>0)&&html`<${GroupButtons} tool=${tool} />`}
    <${AdjustCreature} client=${client2} creatures=${tool.ids} />
    ${chosen.length?html`<ul class="chips" aria-label="Selected">${bands.map(chip)}</ul>`:html`<p class="quiet">Click a creature, Shift-click for more, or drag a box. Then drag them to move them as one.</p>`}
  </section>`}var HEX_FT2=5;var FIGURES={feet:{label:"Size, ft",what:"The size",min:0,max:150,step:HEX_FT2},dc:{label:"DC",what:"The D\
C",min:1,max:40,step:1},modifier:{label:"Save ±",what:"The save modifier",min:-40,max:40,step:1},push:{label:"Push, hex\
es",what:"The push",min:0,max:20,step:1}};var PRESETS=[{label:"Fireball",shape:"burst",feet:20,damage:["6d6","8d6"],saves:[
"dex","spell"]},{label:"Lightning",name:"Lightning bolt",shape:"line",feet:60,damage:["6d6","8d6"],saves:["dex","spell"]},
{label:"Breath",name:"Dragon’s breath",shape:"cone",feet:30,damage:["40","12d6"],saves:["dex","breath"]},{label:"Thund\
erwave",shape:"cone",feet:15,damage:["2d8","2d8"],saves:["con","spell"],push:2}];function spellOf({label,name=label,shape,
feet,damage,saves,push=0},rules){return{name,shape,feet:`${feet}`,damage:damage[rules?.has_actions?1:0],save:saves.find(
save2=>rules?.saves.includes(save2))??rules?.saves[0]??"",dc:"13",half:true,force:null,modifier:"0",push:`${push}`}}function faultIn(spell){
for(const[key,{what:what2,min,max,step:step2}]of Object.entries(FIGURES)){const figure=Number(spell[key]);if(figure>=min&&
figure<=max&&figure%step2===0)continue;const kind=step2===1?"a whole number":`a multiple of ${step2}`;return`${what2} sh\
ould be ${kind} from ${min} to ${max}.`.replace("-","−")}return null}function stepOf({name,shape,feet,damage,save:save2,
dc,half,force,modifier,push}){return{do:"area",name:name.trim(),shape,size:Number(feet)/HEX_FT2,damage:damage.trim()||null,
save:save2||null,dc:Number(dc),half,push:Number(push),hand:{modifier:Number(modifier),force:save2?force:null}}}var SAVES={str:"Strength",dex:"Dexterity",con:"Constitution",int:"Intelligence",wis:"Wisdom",cha:"Charisma",save:"Saving\
 throw"};var FORCES=[[null,"Rolled"],["success","All succeed"],["failure","All fail"]];function adviceFor({spell:{shape},
origin}){if(shape==="burst")return"Click the middle of the burst.";return origin?"Click where it points.":`Click where t\
he ${shape} starts, or drag from there.`}function Outcome({tool}){const{preview,pinned,fault,sending}=tool;if(!preview)return null;
const held=sending||!!fault||!preview.command;return html`<section class="card preview" aria-label="Preview">
    <header><h2>${preview.title}</h2>${pinned&&html`<${IconButton} icon="x" label="Cancel" onClick=${()=>tool.cancel()} />`}</header>
    <${Scroller}>
      <${Notes} notes=${preview.refusal?[{text:preview.refusal,tone:"bad"}]:preview.notes} rule=${preview.rule} />
      <${Rows} rows=${preview.rows} rule=${preview.rule} /><${Rows} rows=${preview.after} rule=${preview.rule} />
    <//>
    ${pinned?html`<footer>
          <button type="button" class="primary" disabled=${held} onClick=${()=>tool.confirm()}>${preview.verb}</button>
          ${preview.rolls&&html`<button type="button" disabled=${held} onClick=${()=>tool.confirm(true)}>Enter my dice</button>`}
        </footer>`:html`<p class="prompt">${adviceFor(tool)}</p>`}
  </section>`}function AreaCard({tool,client:client2}){useWatching(tool);const{spell}=tool;const{saves=[],has_actions}=client2.
battle.setting?.rules??{};const setter=key=>value=>tool.set({[key]:value});const figure=key=>{const{label,min,max,step:step2}=FIGURES[key];
return html`<${Field} key=${key} name=${key} label=${label} type="number" min=${min} max=${max} step=${step2} value=${spell[key]} onSet=${setter(
key)} />`};const options2=[["","No save"],...saves.map(save2=>[save2,SAVES[save2]??capital(save2)])];return html`<section class="card spell" aria-label="Area">
      <div class="choice compact" role="group" aria-label="Common areas">
        ${PRESETS.map(preset=>html`<button type="button" aria-pressed=${spell.name===(preset.name??preset.label)} onClick=${()=>tool.
take(preset)}>${preset.label}</button>`)}
      </div>
      <div class="fields" key=${tool.edition}>
        <${Field} label="Name" wide maxlength="100" value=${spell.name} onSet=${setter("name")} />
        <${Field} label="Damage" wide maxlength="100" autocapitalize="off" placeholder="None" value=${spell.damage} onSet=${setter(
"damage")} />
        <${Choice} label="Shape" options=${named(["burst","cone","line"])} value=${spell.shape} onPick=${setter("shape")} />
        ${figure("feet")}
        <${Select} label="Save" options=${options2} value=${spell.save} onSet=${setter("save")} />
        ${has_actions&&figure("dc")}${figure("modifier")}
        <${Tick} label="Half damage on a save" checked=${spell.half} onChange=${setter("half")} />
        ${figure("push")}
      </div>
      ${spell.save&&html`<div class="compact"><${Choice} label="The saves" options=${FORCES} value=${spell.force} onPick=${setter(
"force")} /></div>`}
      <${Fault} fault=${tool.fault} />
      ${!tool.preview&&html`<p class="prompt">${adviceFor(tool)}</p>`}
    </section>
    <${Outcome} tool=${tool} />`}var AreaTool=class extends Observable{spell=spellOf(PRESETS[0],void 0);edition=0;origin=null;preview=null;fault=null;sending=false;#toward=null;#pointer=null;#asking=new CoalescedTask(
()=>this.#ask().then(()=>this.changed()));#shown=false;#client;#board;#creatureOrders;constructor(client2,board2,creatureOrders2){
super();this.#client=client2;this.#board=board2;this.#creatureOrders=creatureOrders2;let system="";client2.battle.onNews(
()=>{const{key=""}=client2.battle.setting?.rules??{};if(key!==system)this.take(PRESETS[0]);else this.refresh();system=key});
client2.onOnline(()=>this.refresh())}changed(){if(this.#board.tool===this)this.#board.show({marks:this.preview?.marks});
super.changed()}get#aimed(){return this.spell.shape!=="burst"}get pinned(){return!!this.origin&&(!this.#aimed||!!this.#toward)}get#place(){
const origin=this.origin??this.#pointer;const toward2=this.#toward??this.#pointer;if(!origin)return null;if(!this.#aimed)
return{origin};return toward2&&!sameHex(origin,toward2)?{origin,toward:toward2}:null}take(preset){this.edition++;this.set(
spellOf(preset,this.#client.battle.setting?.rules))}set(change){const aimed=this.#aimed;this.spell={...this.spell,...change};
if(aimed!==this.#aimed)this.cancel();else this.refresh()}refresh(){this.#asking.run();this.changed()}async#ask(){const[place,
shown]=[this.#place,this.#shown];this.fault=faultIn(this.spell);this.#shown=!!place;if(!place){this.preview=null;if(shown)
await this.#client.ask({ask:"unaim"})}else if(!this.fault){const area={...stepOf(this.spell),...place};const answer=await this.#client.
ask({ask:"area",area,share:this.#creatureOrders.sharing});if(!answer.ok)this.fault=answer.error;else if(this.#place)this.
preview=answer.result}}async confirm(typed2=false){if(this.sending||!this.pinned)return;this.sending=true;this.changed();
await this.#asking.running;const command=this.fault?void 0:this.preview?.command;if(command&&await this.#client.order(command,
void 0,typed2)){this.spell={...this.spell,force:null};this.cancel()}this.sending=false;this.changed()}hover(spot){const hex=spot&&
(this.origin||this.#board.layout.contains(spot.hex))?spot.hex:null;if(hex===this.#pointer||sameHex(hex??void 0,this.#pointer??
void 0))return;this.#pointer=hex;if(!this.pinned)this.refresh()}tap({hex,again}){if(this.#aimed&&this.origin){if(!sameHex(
hex,this.origin))this.#toward=hex;else if(!again)return this.cancel()}else if(this.#board.layout.contains(hex))this.origin=
hex;this.refresh()}grab({hex}){if(!this.#board.layout.contains(hex)||!(this.#aimed||sameHex(hex,this.origin??void 0)))return false;
[this.origin,this.#toward]=[hex,null];return true}drag(spot){if(this.#aimed)this.hover(spot);else if(this.origin&&!sameHex(
spot.hex,this.origin))this.tap(spot)}drop(spot){if(this.origin)this.tap({...spot,again:true})}cancel(){[this.origin,this.#toward,
this.#pointer,this.preview]=[null,null,null,null];this.refresh()}draw(stage){const origin=this.origin??this.#pointer;if(!origin)
return;stage.inField();highlight(stage,[origin],"rgb(255 255 255 / 0.12)",AMBER,.09)}};var USUAL_FILES=6;var NewFormation=class extends LiveQuery{files=null;ranks=null;name="";banner;set(change){Object.assign(
this,change);this.refresh()}get icon(){return null}get style(){const banner=this.banner===void 0?this.icon:this.banner;return{
files:this.files,ranks:this.ranks,name:this.name.trim()||null,banner}}async create(){const{formations}=this.client.battle;
const before=new Set(formations.keys());if(!await this.send())return null;this.set({name:"",banner:void 0});return[...formations.
keys()].find(id=>!before.has(id))??null}};var FormationTool=class extends NewFormation{depth=3;flipped=false;lean=false;kinds=[];line=null;dragging=false;placed=null;#over=null;#board;constructor(board2,addTool2,onLead){
super(addTool2.client);this.#board=board2;this.addTool=addTool2;this.onLead=onLead;let{picked}=addTool2;addTool2.watch(()=>{
if(picked!==addTool2.picked)[picked,this.kinds]=[addTool2.picked,[]];this.refresh()})}get firstMan(){const[token]=this.line?
this.client.battle.creaturesAt(this.line.at):[];return token&&!token.formation&&!token.conditions.includes("down")?token:
void 0}troopOf(kind=""){const key=kind.slice(5);if(kind.startsWith("like "))return this.client.battle.tokens.get(key);return this.
addTool.recruits.find(({sheet:sheet2})=>sheet2.name===key)}get lead(){return this.firstMan??this.troopOf(this.kinds[0])??
this.addTool.recruit}get side(){return"id"in this.lead?this.lead.side:this.client.battle.sideCalled(this.addTool.side)}get icon(){
return"id"in this.lead?this.lead.icon:this.lead.sheet.icon}question(){const{line:line3,lead:lead2,side,flipped,lean:lean2,
style}=this;if(!line3)return null;const ranks=[lead2];while(ranks.length<this.depth)ranks.push(this.troopOf(this.kinds[ranks.
length])??ranks[ranks.length-1]);const troops=ranks.map(troop=>"id"in troop?troop.id:{sheet:{...troop.sheet,side},mount:troop.
mount&&{...troop.mount,side}});if(!this.dragging&&sameHex(line3.at,line3.to))style.files??=USUAL_FILES;const{hidden}=this.
addTool;return{ask:"muster",troops,...line3,...style,flipped,lean:lean2,hidden}}carryOut(command,digest,typed2){const hp_seed=hitPointSeed(
this.addTool.rolls&&!("id"in this.lead));return super.carryOut(command.do==="muster"?{...command,hp_seed}:command,digest,
typed2)}changed(){if(this.#board.tool===this)this.#board.show({muster:this.answer});super.changed()}async place(){const placed=await this.
create();if(!placed)return;[this.placed,this.flipped,this.lean]=[placed,false,false];this.cancel()}hover(spot){this.#over=
spot?.hex??null}tap(spot){const{hex}=spot;const formation=this.#board.bannerAt(spot)??this.client.battle.creaturesAt(hex)[0]?.
formation;if(formation)return this.onLead(formation);const{at,to}=this.line??{at:hex,to:hex};this.set({line:{at:hex,to:[
to[0]+hex[0]-at[0],to[1]+hex[1]-at[1]]}})}grab({hex}){if(this.sending||!this.#board.layout.contains(hex))return false;this.
set({line:{at:hex,to:hex},dragging:true});return true}drag({hex}){if(this.dragging&&this.line&&!sameHex(hex,this.line.to))
this.set({line:{...this.line,to:hex}})}drop(spot){if(!this.dragging)return;this.drag(spot);this.#over=null;this.set({dragging:false});
if(!sameHex(spot.hex,this.line?.at))this.place()}cancel(){[this.line,this.dragging]=[null,false];this.forget()}draw(stage){
if(!this.#over||this.dragging||!stage.layout.contains(this.#over))return;stage.inField();highlight(stage,[this.#over],"r\
gb(255 255 255 / 0.18)","#fff",.06)}};var FormUpTool=class extends NewFormation{open=false;facing=null;dress=true;#selectTool;constructor(client2,selectTool2,onLead){
super(client2);this.#selectTool=selectTool2;this.onLead=onLead;let{ids}=selectTool2;selectTool2.watch(()=>{if(ids===selectTool2.
ids)return;ids=selectTool2.ids;if(this.open&&!ids.length)this.cancel();else if(this.open)this.refresh()})}get icon(){const{
battle:battle2}=this.client;return this.#selectTool.ids.map(id=>battle2.tokens.get(id)).find(one=>one&&!battle2.riderOf(
one))?.icon}question(){const[{ids},{facing,dress,style}]=[this.#selectTool,this];if(!this.open||!ids.length)return null;
return{ask:"form_up",creatures:ids,facing,dress,...style}}changed(){this.#selectTool.muster=this.answer;this.#selectTool.
changed();super.changed()}async place(){const formed=await this.create();if(formed)this.onLead(formed)}cancel(){[this.open,
this.facing,this.files]=[false,null,null];this.forget()}};var comparable=name=>name.normalize("NFKC").toLowerCase().trim().replace(/\s+/g," ");var findByName=(all,name)=>[...all].
find(one=>comparable(one.name)===comparable(name));var MAX_RANKS=50;var MAX_FILES=500;var RANKS=[[null,"Best fit"],["straight","Straight"],["zigzag","Zigzag"]];function Count({
label,value,most,from=1,loose,onSet}){const set2=number=>onSet(number>=1?Math.min(most,Math.round(number)):loose?null:1);
const type=event=>{const input=event.currentTarget;if(input.value||loose)set2(input.valueAsNumber)};return html`<div class="count" role="group" aria-label=${label}><span>${label}</span>
    <${IconButton} icon="minus" label="${label}: fewer" repeats onClick=${()=>set2((value??from)-1)} />
    <input type="number" aria-label=${label} min="1" max=${most} placeholder=${loose} value=${value??""} onInput=${type} />
    <${IconButton} icon="plus" label="${label}: more" repeats onClick=${()=>set2((value??from)+1)} />
  </div>`}function Shape({tool,loose,children}){return html`<div class="counts">
      <${Count} label="Wide" value=${tool.files} from=${tool.answer?.files} most=${MAX_FILES} loose=${loose} onSet=${files=>tool.
set({files})} />
      ${children}
    </div>
    <${Choice} label="Ranks" options=${RANKS} value=${tool.ranks} onPick=${ranks=>tool.set({ranks})} />`}function Style({
tool}){const taken=findByName(tool.client.battle.formations.values(),tool.name)&&"is already another formation’s";return html`<${Fold} title="Name and banner" gist=${tool.
name||tool.answer?.name}>
    <${Field} label="Name" maxlength="100" placeholder=${tool.answer?.name} value=${tool.name} fault=${taken} onSet=${name=>tool.
set({name})} />
    <${Icons} banner icon=${tool.banner===void 0?tool.icon:tool.banner} onPick=${banner=>tool.set({banner})} />
  <//>`}function FormationPreview({tool,verb,dragging}){const{answer,fault,sending}=tool;return html`<section class="card outlook" aria-label="Preview">
    <header>
      <h2>${answer?.title??verb}</h2>
      ${!dragging&&html`<${IconButton} icon="x" label="Cancel" onClick=${()=>tool.cancel()} />`}
    </header>
    <${Fault} fault=${answer?.refusal??fault} />
    ${answer?.command&&(dragging?html`<p class="prompt">Let go to place it. F turns it about.</p>`:html`<button type="button" class="primary" disabled=${sending} onClick=${()=>tool.
place()}>${verb}</button>`)}
  </section>`}function Kinds({tool}){const{battle:battle2}=tool.client;const present=[...battle2.tokens.values()].filter(
token=>!battle2.riderOf(token));const kinds=[...tool.addTool.recruits.map(({sheet:sheet2})=>[`kind ${sheet2.name}`,sheet2.
name]),...byKind(present).map(([token])=>[`like ${token.id}`,`${kindOf(token)} (${token.side})`])];const rank=(_,place)=>{
const pick2=kind=>tool.set({kinds:Object.assign([...tool.kinds],{[place]:kind})});const options2=[["",place?`As rank ${place}`:
"As chosen"],...kinds];return html`<${Select} label="Rank ${place+1}" value=${tool.kinds[place]??""} options=${options2} onSet=${pick2} />`};
const gist=tool.kinds.slice(0,tool.depth).flatMap((kind,place)=>{const troop=tool.troopOf(kind);return troop?`${place+1}\
: ${"id"in troop?kindOf(troop):troop.sheet.name}`:[]});return html`<${Fold} title="Rank by rank" gist=${gist.join(", ")||
"all alike"}><div class="fields">${Array.from({length:tool.depth},rank)}</div><//>`}function FormationToolCard({tool}){useWatching(
tool);const{addTool:addTool2,line:line3,placed}=tool;const last=tool.client.battle.formations.get(placed??"");const tick=(label,key)=>html`<${Tick} label=${label} checked=${tool[key]} onChange=${on=>tool.
set({[key]:on})} />`;return html`<section class="card muster" aria-label="New formation"><h2>Drag out a formation</h2>
      <${Search} tool=${addTool2} label="Search the creatures" />
      ${addTool2.isBand&&html`<${TypedKind} tool=${addTool2} />`}
      <${Recruits} tool=${addTool2} />
      <${Shape} tool=${tool} loose="drag">
        <${Count} label="Deep" value=${tool.depth} most=${MAX_RANKS} onSet=${depth2=>tool.set({depth:depth2})} />
      <//>
      <div class="ticks">${tick("Face the other way","flipped")}${tool.ranks!=="zigzag"&&tick("Lean the other way","lean")}</div>
      <div class="folds"><${Kinds} tool=${tool} /><${Style} tool=${tool} /></div>
    </section>
    ${line3?html`<${FormationPreview} tool=${tool} verb="Place them" dragging=${tool.dragging} />`:html`<section class="card outlook">
      <p class="quiet">Drag along the front rank, from open ground or from a creature to copy.</p>
      ${last&&html`<button type="button" onClick=${()=>tool.onLead(last.id)}><span class="name">Command ${last.name}</span></button>`}
    </section>`}`}function FormUpCard({tool}){const{setting}=tool.client.battle;const facing=tool.facing??tool.answer?.facing;
if(!setting)return null;const nameOf5=direction=>compass(new Layout(setting).angle(direction));const way=direction=>html`<button type="button" title="Face ${nameOf5(
direction)}" aria-label="Face ${nameOf5(direction)}" aria-pressed=${direction===facing} onClick=${()=>tool.set({facing:direction})}><${DirectionArrow} setting=${setting} direction=${direction} /></button>`;
return html`<section class="card muster" aria-label="Form up"><h2>Form up</h2>
      <${Shape} tool=${tool} loose=${tool.answer?.files.toString()??"any"}>
        <${Tick} label="Step into ranks" checked=${tool.dress} onChange=${dress=>tool.set({dress})} />
      <//>
      <div class="choice ways" role="group" aria-label="Facing">${[3,2,1,0,5,4].map(way)}</div>
      <div class="folds"><${Style} tool=${tool} /></div>
    </section>
    <${FormationPreview} tool=${tool} verb="Form up" />`}var PlaceTool=class{#over=null;#client;#creatureOrders;constructor(client2,creatureOrders2){this.#client=client2;this.#creatureOrders=
creatureOrders2}hover(spot){this.#over=spot&&!this.#client.battle.bodiesAt(spot.hex).length?spot.hex:null}tap(spot){if(!this.
grab(spot))this.drop(spot)}grab({hex}){const[token]=this.#client.battle.creaturesAt(hex);if(token)this.#creatureOrders.select(
token.id);return!!token}drag({hex}){this.#over=hex}drop({hex}){const{token}=this.#creatureOrders;this.#over=null;if(token&&
(!sameHex(token.at,hex)||token.conditions.includes("left"))){this.#client.order({do:"place",creature:token.id,at:hex})}}cancel(){
this.#over=null;this.#creatureOrders.select(null)}draw(stage){const{token}=this.#creatureOrders;if(!token||!this.#over)return;
const{id,facing}=stage.battle.bodyOf(token);drawGhost(stage,{who:id,at:this.#over,facing,falls:false})}};var MAX_GHOSTS=60;var GroupDrag=class _GroupDrag{over=null;#lit={key:"",hexes:[]};#battle;#ids;#from;constructor(battle2,ids,from,copies){
this.#battle=battle2;this.#ids=ids;this.#from=from;this.copies=copies}static ofCopies({battle:battle2,layout},ids){const hexes=ids.
flatMap(id=>battle2.tokens.get(id)??[]).map(({at})=>at);return new _GroupDrag(battle2,ids,layout.nearest(hexes,middle(layout.
centres(hexes))),true)}get#by(){const[q,r]=this.over??this.#from;return[q-this.#from[0],r-this.#from[1]]}get command(){const[
by,creatures2]=[this.#by,this.#ids];if(this.copies)return{do:"copy_group",creatures:creatures2,by};return by.some(Boolean)?
{do:"move_group",creatures:creatures2,by}:null}draw(stage){if(!this.over)return;const[battle2,[q,r]]=[this.#battle,this.#by];
const bodies=new Set(this.#ids.flatMap(id=>battle2.tokens.get(id)??[]).map(one=>battle2.bodyOf(one)));const landed=[...bodies].
map(one=>({...one,at:[one.at[0]+q,one.at[1]+r]}));if(this.#lit.key!==`${this.over}`)this.#lit={key:`${this.over}`,hexes:landed.
flatMap(footprintHexes)};stage.inField();highlight(stage,this.#lit.hexes,"rgb(190 222 255 / 0.2)",SKY,.06);for(const{id,
at,facing}of landed.length>MAX_GHOSTS?[]:landed)drawGhost(stage,{who:id,at,facing,falls:false})}};var BOX_MARGIN=.35;var SelectTool=class extends Observable{ids=[];muster=null;#order=null;#box=null;#group=null;#copied=[];#over=null;#press={
adding:false,boxing:false,copying:false};#client;#battle;#board;constructor(client2,board2){super();const{battle:battle2}=client2;
this.#client=client2;this.#battle=battle2;this.#board=board2;board2.canvas.addEventListener("pointerdown",({shiftKey,ctrlKey,
metaKey,altKey,pointerType})=>{const boxing=shiftKey||ctrlKey||metaKey;this.#press={adding:boxing||pointerType!=="mouse",
boxing,copying:altKey}});addEventListener("keydown",event=>this.#onKey(event));battle2.onNews(({another})=>{this.#copied=
another?[]:this.#copied.filter(id=>battle2.tokens.has(id));this.choose(this.ids.filter(id=>battle2.tokens.has(id)))})}#onKey(event){
const{canvas,tool}=this.#board;const{key="",ctrlKey,metaKey,shiftKey,altKey,repeat,target}=event;if(tool!==this||!(ctrlKey||
metaKey)||shiftKey||altKey||canvas.closest("[inert]"))return;if(document.querySelector("dialog[open]")||target.matches("\
input, textarea"))return;const deed={a:()=>this.choose(this.candidates.map(({id})=>id)),c:this.ids.length&&getSelection()?.
isCollapsed!==false&&(()=>this.copy()),v:this.#copied.length&&(()=>this.paste()),d:this.ids.length&&(()=>this.duplicate())}[key.
toLowerCase()];if(!deed)return;event.preventDefault();if(!repeat)deed()}get busy(){return!!(this.#group||this.#box)}get copied(){
return this.#copied.length}get pasting(){return!!this.#group?.copies}get#creatures(){return this.ids}copy(){this.#copied=
this.ids;this.changed()}paste(){this.#group=Object.assign(GroupDrag.ofCopies(this.#board,this.#copied),{over:this.#over?.
hex??null});this.changed()}duplicate(){return this.#send({do:"copy_group",creatures:this.#creatures})}remove(){return this.#send(
{do:"remove_group",creatures:this.#creatures})}async#send(command){const before=new Set(this.#battle.tokens.keys());const done=await this.#client.
order(command);const made=[...this.#battle.tokens.values()].filter(({id})=>!before.has(id));if(done&&made.length&&this.#board.
tool===this){this.choose(made.map(({id})=>id));this.#board.reveal(made.map(({at})=>at))}return done}async#putDown(group,{
hex},keep=false){group.over=hex;const{command}=group;if(!keep)this.letGo();if(command&&await this.#send(command)&&this.#group===
group)this.letGo()}letGo(){this.#group=null;this.changed()}changed(){if(this.#board.tool===this)this.#board.show({chosen:this.
ids,muster:this.muster,...this.#order});super.changed()}showOrder(order){if(!order&&!this.#order)return;this.#order=order;
this.changed()}get candidates(){return this.#battle.present.filter(({conditions})=>!conditions.includes("dead"))}choose(ids){
this.ids=[...new Set(ids)];this.changed()}hasAll(ids){return ids.every(id=>this.ids.includes(id))}toggle(ids){this.choose(
this.hasAll(ids)?this.ids.filter(id=>!ids.includes(id)):[...this.ids,...ids])}#isOnChosen({hex}){const battle2=this.#battle;
return battle2.bodiesAt(hex).some(body=>[body,battle2.riderOf(body)].some(one=>one&&this.hasAll([one.id])))}hover(spot){
this.#over=spot;if(this.#group)this.#group.over=spot?.hex??null;else if(spot&&this.#isOnChosen(spot))this.#board.canvas.
style.cursor="grab"}tap(spot){if(this.#group)return void this.#putDown(this.#group,spot,true);const{hex,touch,keyed,again}=spot;
const living=this.#battle.creaturesAt(hex).filter(({conditions})=>!conditions.includes("dead"));const banner=living.length?
null:this.#board.bannerAt(spot);const band=banner??(again&&!touch&&living[0]?.formation);const here=(band?this.candidates.
filter(({formation})=>formation===band):living).map(({id})=>id);if(keyed||this.#press.adding&&(here.length||!touch))this.
toggle(here);else this.choose(here)}grab(spot){const[{point,hex,keyed},{adding,boxing,copying}]=[spot,this.#press];if(this.#group)
return true;if(this.#isOnChosen(spot)&&(keyed||!boxing))this.#group=new GroupDrag(this.#battle,this.ids,hex,copying&&!keyed);else
this.#box={from:point,to:point,kept:keyed||adding?this.ids:[]};return true}drag({point,hex}){if(this.#group)this.#group.
over=hex;if(!this.#box)return;this.#box.to=point;const{left,top,right,bottom}=boxAround([this.#box.from,point],BOX_MARGIN);
const inside=this.candidates.filter(token=>footprintHexes(this.#battle.bodyOf(token)).map(hex2=>this.#board.layout.centre(
hex2)).some(({x,y})=>x>=left&&x<=right&&y>=top&&y<=bottom));this.choose([...this.#box.kept,...inside.map(({id})=>id)])}drop(spot){
this.drag(spot);if(this.#group)this.#putDown(this.#group,spot);this.#box=null}cancel(){if(this.#group)return this.letGo();
this.choose(this.#box?.kept??[]);this.#box=null}draw(stage){this.#group?.draw(stage);if(!this.#box)return;const box=rectangle(
boxAround([this.#box.from,this.#box.to],0));stage.inField();fill(stage.pen,box,"rgb(190 222 255 / 0.14)");stroke(stage.pen,
box,SKY,.05,[.2,.16])}};var SelectionShove=class extends LiveQuery{intent=null;pinned=true;files=new FileFocus(this);#tool;#creatureOrders;constructor(tool,creatureOrders2){
super(creatureOrders2.client);this.#tool=tool;this.#creatureOrders=creatureOrders2;let ids="";tool.watch(()=>{if(ids===JSON.
stringify(tool.ids))return;ids=JSON.stringify(tool.ids);this.cancel();this.forget()})}get preview(){return this.intent&&
this.answer}question(){const{ids}=this.#tool;const share2=!!this.intent&&this.#creatureOrders.sharing;const{direction,advance,
hand}=this.intent??{};return ids.length?{ask:"shove",creatures:ids,share:share2,direction,advance,hand}:null}changed(){const{
preview}=this;this.#tool.showOrder(preview&&{drill:preview.drill,marks:preview.marks,file:this.files.file});super.changed()}adjust(change={}){
this.intent={...this.intent,...change};this.refresh()}async confirm({typed:typed2}={}){if(await this.send(typed2))this.cancel()}cancel(){
if(!this.intent)return;this.client.ask({ask:"unaim"});this.intent=null;this.files.clear();this.refresh()}};function ShoveButton({
shove}){useWatching(shove);const{answer}=shove;return answer&&html`<button type="button" title=${answer.refusal??"All pu\
sh together, with the weight of those behind"} onClick=${()=>shove.adjust()}><${Icon} name="shield-bash" />All shove${answer.
odds&&html`<b>${chanceText(answer.odds)}</b>`}</button>`}var client=new Client;var battle=client.battle;var board=new Board(battle);var creatureOrders=new CreatureOrders(client,
board,()=>true,true);var router=new OrderRouter(board,creatureOrders,()=>true);var formationOrders=router.formationOrders;
var selectTool=new SelectTool(client,board);var selectionShove=new SelectionShove(selectTool,creatureOrders);var formUpTool=new FormUpTool(
client,selectTool,lead);var addTool=new AddTool(client);var formationTool=new FormationTool(board,addTool,lead);var areaTool=new AreaTool(
client,board,creatureOrders);var overlays=new OverlaySync(client,board);var pointTool=new PointTool(client,board);var fogTool=new FogTool(
client,board);var turnPlan=new TurnPlan(client,leavePlan);var planTool=new PlanTool(board,turnPlan);var host=new Host(client,
board);var TOOLS=[{key:"v",name:"Play",icon:"mouse-pointer-2",tool:router,Card:null},{key:"s",name:"Select",icon:"square\
-dashed-mouse-pointer",tool:selectTool,Card:SelectionCard},{key:"m",name:"Point",icon:"ruler",tool:pointTool,Card:PointCard},
{key:"b",name:"Area",icon:"flame",tool:areaTool,Card:AreaCard},{key:"p",name:"Place",icon:"move",tool:new PlaceTool(client,
creatureOrders),Card:PlaceCard},{key:"a",name:"Add",icon:"user-plus",tool:addTool,Card:AddCard},{key:"f",name:"Formation",
icon:"grip",tool:formationTool,Card:FormationToolCard},{key:"g",name:"Ground",icon:"mountain",tool:new GroundTool(client,
board),Card:GroundCard,tab:"Paint"},{key:"l",name:"Labels",under:"g",tool:new LabelTool(client,board),Card:LabelCard,tab:"\
Labels"},{key:"z",name:"Size",under:"g",tool:new ResizeTool(client,board),Card:SizeCard,tab:"Size"},{key:"u",name:"Image",
under:"g",tool:mapImageTool(board),Card:ImageCard,tab:"Image"},{key:"w",name:"Walls",icon:"brick-wall",tool:new WallsTool(
client,board),Card:WallsCard},{key:"h",name:"Fog",icon:"cloud-fog",tool:fogTool,Card:FogCard}];var FOR_PLAY="vsmb";var FOR_SETTING_UP="\
vspafgwh";var rail=Object.assign(new Observable,{settingUp:false});var isOnRail=({key,under=key})=>(rail.settingUp?FOR_SETTING_UP:
battle.fog?`${FOR_PLAY}h`:FOR_PLAY).includes(under);function setUp(settingUp){rail.settingUp=settingUp;if(!isOnRail(currentTool()))
switchTool(TOOLS[0]);rail.changed()}var currentTool=()=>TOOLS.find(one=>one.tool===board.tool)??TOOLS[0];var worksOnOneCreature=()=>board.
tool===router||board.tool instanceof PlaceTool;function switchTool({tool},{asked=false}={}){const selected=worksOnOneCreature()?
creatureOrders.selected:null;board.hover(null);router.clear();areaTool.cancel();formationTool.cancel();pointTool.cancel();
selectTool.letGo();board.tool=tool;if(tool!==planTool)turnPlan.close();if(asked&&tool===router)setUp(false);else if(!isOnRail(
currentTool()))setUp(!rail.settingUp);selectTool.choose(tool===selectTool&&selected?[selected]:[]);if(tool instanceof PlaceTool)
creatureOrders.select(selected);creatureOrders.changed()}function pick(token){if(board.tool===selectTool)return selectTool.
toggle([token.id]);if(!worksOnOneCreature())switchTool(TOOLS[0]);creatureOrders.select(token.id);board.reveal([token.at],
4)}function lead(formation){if(board.tool!==router)switchTool(TOOLS[0]);router.lead(formation);board.reveal(router.hexes,
2)}function goToNext(){const next=battle.progress.after(router.active.selected);if(!next)return client.say("Nobody is le\
ft to act in this turn.");if(board.tool!==router)switchTool(TOOLS[0]);if(next.formation)lead(next.formation);else pick(next)}
function planTurn(subject,withHidden=false){switchTool({tool:planTool});turnPlan.open(subject,withHidden)}var planSelection=()=>planTurn(
{title:"The selection",ids:selectTool.ids},true);function leavePlan([kept]){if(board.tool!==planTool)return;board.tool=router;
if(kept?.formation)lead(kept.formation);else if(kept)creatureOrders.select(kept.id);creatureOrders.changed()}function SelectionCard(){
useWatching(formUpTool,selectionShove);if(selectionShove.preview)return html`<${OrderCard} formationOrders=${selectionShove} />`;
if(formUpTool.open)return html`<${FormUpCard} tool=${formUpTool} />`;return html`<${SelectToolCard} tool=${selectTool} client=${client} onFormUp=${()=>formUpTool.
set({open:true})} onPlan=${planSelection}><${ShoveButton} shove=${selectionShove} /><//>`}function aimOverlays(){const{formation}=formationOrders;
const theirs=formation&&formation.side!==battle.setting?.party;const member=theirs?[...battle.tokens.values()].find(one=>one.
formation===formation.id&&height(battle.bodyOf(one))===STANDING):null;overlays.against(creatureOrders.selected,member?.id)}
creatureOrders.watch(()=>{aimOverlays();if(board.tool===selectTool)selectTool.changed();if(board.tool===areaTool)areaTool.
changed();if(board.tool===planTool)turnPlan.changed();if(board.tool===formationTool)formationTool.changed()});formationOrders.
watch(()=>{aimOverlays();if(formationOrders.selected&&board.tool===planTool)turnPlan.close();else if(formationOrders.selected&&
board.tool!==router)router.lead(null)});switchTool(TOOLS[0]);battle.onNews(({another,patch})=>{if(another){switchTool(TOOLS[0]);
setUp(!!prepBattle.id||!battle.tokens.size)}else if(patch.entry?.kind==="turn"&&board.tool===router)setUp(false);else if(!isOnRail(
currentTool()))setUp(true)});battle.onNews(({was})=>{const body=creatureOrders.token&&battle.bodyOf(creatureOrders.token);
const before=body&&was.get(body.id);if(body&&before&&!sameHex(before.at,body.at))board.reveal(footprintHexes(body),3)});var isHis=token=>takesTurns(battle,token)&&!client.seats.some(seat=>seat.creatures.includes(token.id)||seat.formations.includes(
token.formation??""));var wholeSide=side=>({title:capital(side),ids:idsOf(battle.present.filter(one=>one.side===side&&isHis(
one)))});function acting({side,who}){if(!who.length)return wholeSide(side);return{title:whoActs(battle),ids:idsOf(who.flatMap(
id=>battle.tokens.get(id)??[]).filter(isHis))}}function subjects(){const[slot,party]=[battle.acting,battle.setting?.party];
const foesFirst=battle.sides.sort((a,b)=>Number(a===party)-Number(b===party));const passing2=battle.log.filter(({kind})=>kind===
"turn").slice(0,2).some(({mid_round})=>mid_round);const now=slot&&(slot.side!==party||slot.score!==null||passing2)?[acting(
slot)]:[];const all=[...now,...foesFirst.map(wholeSide)].filter(({ids})=>ids.length);const alike=(a,b)=>a.ids.length===b.
ids.length&&b.ids.includes(a.ids[0]);return all.filter((one,place)=>all.findIndex(other=>alike(one,other))===place)}function togglePlan(){
const[subject]=subjects();if(board.tool===planTool)turnPlan.close();else if(board.tool===selectTool&&selectTool.ids.length)
planSelection();else if(subject)planTurn(subject);else client.say("Nobody whom you play can take a turn.")}function PlanButton(){
useWatching(turnPlan);const played=battle.log.find(({kind,rule})=>kind==="turn"||rule==="a-sides-turn")?.kind==="play";const foes=!!battle.
acting&&battle.acting.side!==battle.setting?.party;const due=foes&&!played&&battle.progress.left.length>0;return html`<button type="button" class=${due&&
!turnPlan.subject?"plan due":"plan"} title="Plan a whole side’s turn (Q)" aria-label="Plan turn" aria-keyshortcuts="q" aria-pressed=${!!turnPlan.
subject} onClick=${togglePlan}><${Icon} name="users" /><span>Plan turn</span></button>`}function SideTurnCard(){useWatching(
turnPlan);const{subject}=turnPlan;if(!subject||client.prompt)return null;const all=subjects();const next=all[(all.findIndex(
({title})=>title===subject.title)+1)%all.length];return html`<${PlanCard} plan=${turnPlan}>
    ${next&&next.title!==subject.title&&html`<button type="button" title="Plan for ${next.title} instead" onClick=${()=>planTurn(
next)}>${next.title} instead</button>`}
  <//>`}function selectNextFormation(){const ids=[...battle.formations.keys()];if(ids.length)lead(ids[(ids.indexOf(formationOrders.
selected??"")+1)%ids.length])}function confirm(){if(board.tool===areaTool)return areaTool.pinned&&areaTool.confirm();if(board.
tool===formationTool)return!!formationTool.line&&formationTool.place();if(selectionShove.preview)return selectionShove.confirm();
return formUpTool.open&&formUpTool.place()}function stepBack(){const{tool}=currentTool();if(formUpTool.open)formUpTool.cancel();else if(selectionShove.
preview)selectionShove.cancel();else if("busy"in tool&&tool.busy)tool.cancel();else if(board.tool===router||board.tool===
planTool||selectTool.ids.length||areaTool.origin||formationTool.line||pointTool.measuring)board.tool?.cancel?.();else switchTool(
TOOLS[0])}function chooseShape(place){const{tool}=currentTool();const shape="shapes"in tool&&tool.shapes[place]?.[0];return!!shape&&
tool.set({shape})}function removeSelected(){if(selectTool.ids.length)selectTool.remove();else if(worksOnOneCreature()&&creatureOrders.
selected)client.order({do:"remove",creature:creatureOrders.selected})}var undo=()=>client.order({do:"undo",latest:Math.max(
0,...client.battle.log.map(({id})=>id))});var redo=()=>client.order({do:"redo"});function listenForGmKeys(open2){const{cursor,
announcer}=listenForKeys(board,router,{...Object.fromEntries(TOOLS.map(one=>[one.key,()=>switchTool(one,{asked:true})])),
d:()=>open2("dice"),f:()=>board.tool===formationTool?formationTool.set({flipped:!formationTool.flipped}):switchTool({tool:formationTool}),
h:()=>board.tool===fogTool?fogTool.set({chosen:!fogTool.covers}):switchTool({tool:fogTool}),j:goToNext,o:selectNextFormation,
"!":()=>overlays.toggle("threats"),q:togglePlan,i:()=>open2("initiative"),"Shift+e":()=>client.order({do:"next_round"}),
t:openTimeline,escape:stepBack,enter:confirm,delete:removeSelected,...Object.fromEntries([0,1,2,3].map(place=>[place+1,()=>chooseShape(
place)])),"Mod+z":undo,"Mod+Shift+z":redo,"Mod+y":redo});announcer.followPingsAndRulers(pointTool.pingsAndRulers);announcer.
follow("tool",[creatureOrders],()=>`${currentTool().name} tool.`);announcer.follow("fog",[fogTool,creatureOrders],()=>board.
tool===fogTool?fogTool.covers?"Covering.":"Revealing.":"");announcer.follow("part",[cursor],()=>cursor.hex?planTool.told:
"");announcer.follow("chosen",[selectTool],()=>selectTool.ids.length?`${selectTool.ids.length} selected.`:"");announcer.
follow("outlook",[areaTool,formationTool,formUpTool],()=>{const muster=formationTool.answer??formUpTool.answer;if(muster)
return sentences(muster.title,muster.refusal);return areaTool.preview&&(areaTool.pinned||cursor.hex)?previewInWords(areaTool.
preview,areaTool.pinned):""})}import{useState as useState36}from"preact/hooks";function Answers({client:client2,roll,standFirm}){const[sending,setSending]=useState36(false);const give=(command,typed2=false)=>async()=>{
setSending(true);await client2.order(command,void 0,typed2);setSending(false)};return html`<div class="choice">
    <button type="button" disabled=${sending} onClick=${give(roll)}>Roll morale</button>
    <button type="button" disabled=${sending} onClick=${give(roll,true)}>My dice</button>
    <button type="button" disabled=${sending} onClick=${give(standFirm)}>Stand firm</button>
  </div>`}function SideOffer({client:client2,wavering:{side,text,morale:usual,scores}}){const[morale,setMorale]=useState36(
usual);const chances=new Map(scores);const nudge=(by,icon,label)=>html`<${IconButton} icon=${icon} label=${label} repeats disabled=${!chances.
has(morale+by)} onClick=${()=>setMorale(morale+by)} />`;return html`<section class="card morale" aria-label="Morale">
    <header>
      <h2>${text}</h2>
      <p class="chance" title="If they fail, they flee in their turn"><b>${`${chances.get(morale)}%`}</b>to hold</p>
    </header>
    <span class="stepper">Morale, on 2d6${nudge(-1,"minus","Morale down")}<b>${morale}</b>${nudge(1,"plus","Morale up")}</span>
    <${Answers} client=${client2} roll=${{do:"morale",side,morale}} standFirm=${{do:"morale",side,stand_firm:true}} />
  </section>`}function SideOffers({client:client2}){const{id,log}=client2.battle;const sides=useAnswer(client2,{ask:"wav\
ering"},[id,log[0]]);return sides?.map(one=>html`<${SideOffer} key="${id} ${one.side}" client=${client2} wavering=${one} />`)}
function Offer2({client:client2,formation}){const{id,morale,wavering}=formation;const preview=useAnswer(client2,{ask:"or\
der",formation:id,order:"morale",share:false},[morale]);const order={do:"order",formation:id};return html`<section class="card morale" aria-label="Morale">
    <header>
      <${Banner} formation=${formation} />
      <h2>${wavering}</h2>
      ${preview?.odds&&html`<p class="chance" title=${capital(preview.odds.needs)}><b>${`${preview.odds.percent}%`}</b>to hold</p>`}
    </header>
    <${Answers} client=${client2} roll=${{...order,order:"morale"}} standFirm=${{...order,order:"stand_firm"}} />
  </section>`}function MoraleOffers({client:client2}){const{id,formations,setting}=client2.battle;if(client2.prompt)return null;
const wavering=[...formations.values()].filter(one=>one.wavering);return html`${wavering.map(one=>html`<${Offer2} key="${id} ${one.
id}" client=${client2} formation=${one} />`)}
    ${setting?.options.morale==="on"&&html`<${SideOffers} client=${client2} />`}`}import{useEffect as useEffect21,useLayoutEffect as useLayoutEffect12,useRef as useRef15,useState as useState37}from"preact/hooks";var typed={prompt:"",faces:new Map};var textsOf=({key,count})=>typed.faces.get(key)??Array.from({length:count},()=>"");var isFace=(text,sides)=>/^\d+$/.
test(text)&&Number(text)>=1&&Number(text)<=sides;var asFace=(text,sides)=>`1${text}`===String(sides)&&/^0+$/.test(text)?
String(sides):text;var othersOwner=({owner})=>boot.role==="gm"?owner:null;function faultOf(roll,finished){const[texts,{count,
sides}]=[textsOf(roll),roll];const lacking=texts.find(text=>text&&!isFace(text,sides));if(lacking)return`A d${sides} has\
 no ${lacking}: its faces go from 1 to ${sides}.`;return finished&&texts.some(Boolean)&&!texts.every(Boolean)?`Type all ${count}\
 dice, or none of them.`:null}function Owner({part}){return othersOwner(part)&&html` <i class="owner">${part.owner}</i>`}
function Roll({roll,finished,onType}){const{label,detail,count,sides}=roll;const fault=faultOf(roll,finished);const whose=othersOwner(
roll)?"others":"own";const type=place=>event=>{const input=inputOf(event);const text=asFace(input.value.replace(/[\s,]/g,
""),sides);const complete=isFace(text,sides)&&(Number(text)*10>sides||text!==input.value);input.value=text;onType(place,
text);const all=[...input.form?.querySelectorAll("input")??[]].filter(one=>one.closest(`.${whose}`));if(complete)all[all.
indexOf(input)+1]?.focus()};const face=(text,place)=>html`<input inputmode="numeric" enterkeyhint="send" autocomplete="off" maxlength="5" placeholder="d${sides}" value=${text}
      aria-label=${count>1?`${label}, die ${place+1}`:label} aria-invalid=${!!fault&&!isFace(text,sides)}
      onFocus=${event=>inputOf(event).select()} onInput=${type(place)} />`;return html`<li class=${whose}>
    <p><span>${label}<${Owner} part=${roll} /></span><small class="quiet">${detail}</small></p>
    <div class="faces">${textsOf(roll).map(face)}</div>
    <${Fault} fault=${fault} />
  </li>`}function heldBy({status,house}){if(status!=="online")return"Waiting for the connection";return house.paused&&boot.
role!=="gm"?"The game is paused":void 0}function Rolls({rolls,reply,online,held}){const[{finished,empty},setState]=useState37(
{finished:false,empty:false});const form=useRef15(null);const focusOn=selector=>form.current?.querySelector(selector)?.focus();
const own=rolls.filter(roll=>!othersOwner(roll));useEffect21(()=>{if(!form.current?.querySelector("input:focus"))focusOn(
".own input:placeholder-shown")},[own.map(roll=>roll.key).join(),online]);useLayoutEffect12(()=>{if(finished)focusOn("[a\
ria-invalid=true]")},[finished]);const send2=rollTheRest=>{const filled2=rolls.filter(roll=>textsOf(roll).some(Boolean));
const refused=filled2.some(roll=>faultOf(roll,true));const rest2=rollTheRest?(own.length?own:rolls).filter(roll=>!filled2.
includes(roll)):[];const nothing=!filled2.length&&!rest2.length;setState({finished:refused,empty:nothing});if(refused||nothing)
return focusOn(refused?"[aria-invalid=true]":"input");const faces=Object.fromEntries(filled2.map(roll=>[roll.key,textsOf(
roll).map(Number)]));reply({faces,roll:rest2.map(roll=>roll.key)})};const type=roll=>(place,text)=>{typed.faces.set(roll.
key,textsOf(roll).map((old,at)=>at===place?text:old));setState({finished:false,empty:false})};return html`<form ref=${form} onSubmit=${()=>send2(
false)}>
    <ul class="rolls">${[...own,...rolls.filter(othersOwner)].map(roll=>html`<${Roll} key=${roll.key} roll=${roll} finished=${finished} onType=${type(
roll)} />`)}</ul>
    <${Fault} fault=${empty?"Type what the dice show, or choose Roll for me.":null} />
    <footer>
      <button type="submit" class="primary" disabled=${!!held}>${held??"Enter"}</button>
      ${!held&&html`<button type="button" onClick=${()=>send2(true)}><${Icon} name="dices" />Roll for me</button>`}
    </footer>
  </form>`}function Offers({client:client2,offers,reply}){const struck=new Set(offers.map(({blows})=>client2.battle.tokens.
get(blows[0].target)?.name));const held=heldBy(client2);const all=choose2=>()=>reply({choices:Object.fromEntries(offers.
map(offer=>[offer.key,choose2(offer)]))});const whose=({rule,who})=>`${rule} ${who}`;const lots=[...new Set(offers.map(whose))].
map(one=>offers.filter(offer=>whose(offer)===one));const line3=lot=>{const[offer,blows]=[lot[0],lot.flatMap(one=>one.blows)];
const choose2=target=>()=>{const choices=lot.map(({key,blows:blows2})=>[key,blows2.some(one=>one.target===target)?target:
null]);reply({choices:Object.fromEntries(choices)})};return html`<li key=${offer.key}>
      <p><span>${offer.label}${lot.length>1&&`, and ${lot.length-1} more after`}<${Owner} part=${offer} /></span><${RuleButton} rule=${offer.
rule} /></p>
      <div class="buttons">
        ${blows.map(({target,label,percent:percent2,band,detail})=>html`<button type="button" class="blow${offers.length>
1?"":" primary"}${band?" rough":""}" disabled=${!!held} onClick=${choose2(target)}><span>${label}<small>${detail}</small></span><b>${chanceText(
{percent:percent2,band})}</b></button>`)}
        <button type="button" disabled=${!!held} onClick=${choose2(null)}>Decline</button>
      </div>
    </li>`};return html`<ul class="offers">${lots.map(line3)}</ul>
    ${held&&html`<p class="quiet">${held}.</p>`}
    ${lots.length>1&&!held&&html`<footer>
      <button type="button" class="primary" onClick=${all(offer=>offer.blows[0].target)}>All strike ${struck.size>2?"":[
...struck].join(" and ")}</button>
      <button type="button" onClick=${all(()=>null)}>All decline</button>
    </footer>`}`}function OpenPrompt({client:client2,prompt:{id,title,waiting_for,so_far,rolls,offers}}){const[fault,setFault]=useState37(
null);const sending=useRef15(false);const reply=async answer=>{if(sending.current)return;sending.current=true;const heard=await client2.
attempt({do:"answer",prompt:id,...answer});sending.current=false;setFault(heard.ok?null:heard.error)};const parts=[...rolls,
...offers];return html`<section class="card asking" aria-label="Prompt">
    <header>
      <h2>${title}</h2>
      ${boot.role==="gm"&&html`<button type="button" title="Call the action off. None of it has happened yet." onClick=${()=>client2.
order({do:"cancel",prompt:id})}>Cancel</button>`}
    </header>
    ${parts.every(othersOwner)&&html`<p class="waiting" role="status">${waiting_for}…</p>`}
    <${Rows} rows=${so_far} />
    <${Fault} fault=${fault} />
    ${rolls.length>0&&html`<${Rolls} rolls=${rolls} reply=${reply} online=${client2.status==="online"} held=${heldBy(client2)} />`}
    ${rolls.length>0&&boot.role==="player"&&html`<small class="quiet">Only the game master can call this off.</small>`}
    ${offers.length>0&&html`<${Offers} client=${client2} offers=${offers} reply=${reply} />`}
  </section>`}function PromptCard({client:client2}){useWatching(client2);const{prompt}=client2;if(!prompt)return null;if(typed.
prompt!==prompt.id)typed={prompt:prompt.id,faces:new Map};return html`<${OpenPrompt} key=${prompt.id} client=${client2} prompt=${prompt} />`}import{useState as useState38}from"preact/hooks";var TICK_MS2=2500;var exporting=Object.assign(new Observable,{open:false,shown:void 0});var showExport=(open2,shown)=>Object.
assign(exporting,{open:open2,shown}).changed();function ShowAgain({client:client2,action,report,children}){const[sent,setSent]=useState38(
false);const send2=async()=>{const answer=await client2.ask({ask:"again",action});report(answer.ok?null:answer.error);setSent(
answer.ok);setTimeout(()=>setSent(false),TICK_MS2)};return html`<button type="button" title="Replay it slowly on the table screen" disabled=${action===
0} onClick=${send2}><${Icon} name=${sent?"check":"repeat"} />${children}</button>`}function GmActions({client:client2,playback,
report}){const{reel,frame,place,length}=playback;if(reel?.audience!=="gm")return null;const action=frame?.patch.entry?.id??
0;const rewind=async()=>{playback.pause();const answer=await client2.attempt({do:"rewind",to:action});if(answer.ok)closeTimeline();else
report(answer.error)};return html`<div class="powers">
    <${ShowAgain} client=${client2} action=${action} report=${report}>Show on the TV<//>
    <button type="button" title="Put the live battle back as it was at this moment. Undo lifts it." disabled=${place===length} onClick=${rewind}><${Icon} name="rewind" />Rewind to here</button>
  </div>`}function GameMastersTimeline({client:client2}){const[audience,setAudience]=useState38("gm");const live=useLiveReel(
client2,audience);const tools=html`<${Choice} label="Whose view" options=${AUDIENCES} value=${audience} onPick=${setAudience} />
    <button type="button" onClick=${()=>showExport(true,live.playback)}><${Icon} name="download" />Export</button>`;return html`<${LiveTimeline} client=${client2} live=${live} tools=${tools}>
    <${GmActions} client=${client2} playback=${live.playback} report=${live.report} />
  <//>`}function GmReplay({client:client2}){useWatching(exporting);return html`<${TimelineDialog} client=${client2} Shown=${GameMastersTimeline} />
    ${exporting.open&&html`<${Export} reelFor=${fetchReel} shown=${exporting.shown} onClose=${()=>showExport(false)} />`}`}
function LogHeading({client:client2}){return html`<div class="log-heading">
    <h2>Log</h2>
    <${ShowAgain} client=${client2} action=${null} report=${fault=>client2.say(fault)}>Show that again<//>
    <button type="button" title="Save a picture or a report" onClick=${()=>showExport(true)}><${Icon} name="download" />Export</button>
  </div>`}import{useLayoutEffect as useLayoutEffect13,useState as useState39}from"preact/hooks";var TENDING=[["damage","Damage…"],["heal","Heal…"],["note","Condition…"]];function NoteChips({client:client2,token:{
id,notes}}){const chip=({text,until,secret})=>{const left=until===null?null:until-client2.battle.clock.round;const lasts=left!==
null&&(left<1?"this round":`${left} ${left===1?"round":"rounds"}`);return html`<li key=${text} title=${secret?`${text} (\
secret)`:text}>
      ${secret&&html`<${Icon} name="eye-off" />`}<span class="name">${text}</span>${lasts&&html`<span class="quiet">${lasts}</span>`}
      <${IconButton} icon="x" label="End ${text}" onClick=${()=>client2.order({do:"note",creatures:[id],text,remove:true})} />
    </li>`};return notes&&html`<ul class="chips" aria-label="Conditions">${notes.map(chip)}</ul>`}function CreatureCard({
client:client2,creatureOrders:creatureOrders2,playing,onEdit,onLead}){const{token,pinned}=creatureOrders2;const[tending,
setTending]=useState39(null);useLayoutEffect13(()=>setTending(null),[token?.id,pinned]);if(!token)return null;const creature=token.
id;const mount2=client2.battle.tokens.get(token.rides??"");const formation=client2.battle.formations.get((client2.battle.
riderOf(token)??token).formation??"");const turn=by=>{const facing=(token.facing+by)%6;client2.order({do:"place",creature,
at:token.at,facing})};return html`<section class="card creature" aria-label="Selected creature">
    <header>
      <${Portrait} token=${token} />
      <div><h2>${token.name}</h2><p class="quiet">${stateOf(token)}</p></div>
      <p class="ac" title="Armour class, before any condition"><span>AC</span> <b>${`${token.ac}`.replace("-","−")}</b></p>
      <${IconButton} icon="x" label="Deselect" onClick=${()=>creatureOrders2.select(null)} />
    </header>
    ${mount2&&html`<button type="button" class="mount" title="Select the mount" onClick=${()=>creatureOrders2.select(mount2.
id)}>On ${mount2.name}, ${stateOf(mount2)}</button>`}
    ${formation&&html`<button type="button" class="mount" title="Select the formation" onClick=${()=>onLead(formation.id)}>In <span class="link">${formation.
name}</span></button>`}
    <${Holds} battle=${client2.battle} token=${token} />
    ${token.gauge&&html`<${Gauge} gauge=${token.gauge} />`}
    <${NoteChips} client=${client2} token=${token} />
    <div class="tend">
      ${TENDING.map(([what2,label])=>html`<button type="button" aria-expanded=${tending===what2} onClick=${()=>setTending(
tending===what2?null:what2)}>${label}</button>`)}
    </div>
    <div class="hand">
      <${IconButton} icon="chevrons-right" label="Grant a run-up" onClick=${()=>client2.order({do:"run_up",creature})} />
      <${IconButton} icon="rotate-ccw" label="Turn left" repeats onClick=${()=>turn(1)} />
      <${IconButton} icon="rotate-cw" label="Turn right" repeats onClick=${()=>turn(5)} />
      <span class="gap" />
      <${IconButton} icon="pencil" label="Edit" onClick=${()=>onEdit(creature)} />
      <${IconButton} icon="copy" label="Duplicate" onClick=${()=>client2.order({do:"duplicate",creature})} />
      <${IconButton} icon=${isHiddenByGm(token)?"eye":"eye-off"} label=${isHiddenByGm(token)?"Show to the players":"Hide\
 from the players"} onClick=${()=>client2.order({do:isHiddenByGm(token)?"show":"hide",creature})} />
      <${IconButton} icon="trash-2" label="Remove" onClick=${()=>client2.order({do:"remove",creature})} />
    </div>
    ${tending?html`<${AdjustCreature} client=${client2} key=${tending} creatures=${[creature]} only=${tending} onClose=${()=>setTending(
null)} />`:playing&&html`<${Orders} creatureOrders=${creatureOrders2} />`}
  </section>`}function FightOver({client:client2,onBattles}){const{battle:battle2}=client2;const{ending}=battle2.clock;if(!ending)return null;
const unseen=battle2.present.filter(one=>one.hidden&&one.colour!==ending.colour&&!one.conditions.includes("down")&&!battle2.
riderOf(one));const names=namesInBrief(unseen.map(({name})=>name));return html`<${EndingCard} ending=${ending}>
    ${names&&html`<p class="unseen-left"><${Icon} name="eye-off" /><span>Still on the field, unseen by the players: <b>${names}</b>.</span></p>`}
    <div class="buttons">
      <button type="button" class=${names?"primary":void 0} title="Take this off every screen" onClick=${()=>client2.order(
{do:"play_on"})}>Play on</button>
      <button type="button" class=${names?void 0:"primary"} onClick=${onBattles}>Back to the library</button>
    </div>
  <//>`}import{useState as useState40}from"preact/hooks";async function mayBeCalled(all,id,name){const own=all.get(id);const namesake=!(own&&findByName([own],name))&&findByName(
all.values(),name);if(!namesake)return true;const text="The log, the order of play and the players could not tell the tw\
o apart.";return confirmed({title:`Another is already called ${namesake.name}`,text,verb:"Use the name anyway"})}function Restyle({client:client2,formation,onClose}){const first={name:formation.name,banner:formation.banner,morale:formation.
morale??0};const[style,setStyle]=useState40(first);const{attempt,fault}=useAttempt(client2,onClose);const setter=key=>value=>setStyle(
{...style,[key]:value});const save2=async event=>{const tidy={...style,name:style.name.trim()};if(goToFault(inputOf(event)))
return;if(JSON.stringify(tidy)===JSON.stringify(first))onClose();else if(await mayBeCalled(client2.battle.formations,formation.
id,tidy.name))attempt({do:"restyle",formation:formation.id,...tidy})};return html`<${Dialog} title="Formation" onClose=${onClose}><form onSubmit=${save2}>
    <div class="fields">
      <${Field} label="Name" wide maxlength="100" value=${style.name} fault=${!style.name.trim()&&"should not be blank"} onSet=${setter(
"name")} />
      <${IntegerField} label="Morale" least=${1} most=${12} value=${style.morale} onSet=${setter("morale")} />
    </div>
    <${Icons} banner icon=${style.banner} onPick=${setter("banner")} />
    <footer><${Fault} fault=${fault} /><button type="submit" class="primary">Save</button></footer>
  </form><//>`}function Leader({client:client2,formation:{id,side,hidden}}){if(!client2.seats.length||hidden||side!==client2.
battle.setting?.party)return null;const leader=client2.seats.find(seat=>seat.formations.includes(id));const give=event=>{
const{value}=inputOf(event);client2.arrangeSeat({do:"give",formation:id,seat:value?Number(value):null})};return html`<label class="leader">Led by<select aria-label="Led by" value=${leader?.
id??""} onChange=${give}>
    <option value="">the game master</option>
    ${client2.seats.map(seat=>html`<option value=${seat.id}>${seat.name}</option>`)}
  </select></label>`}function FormationCard({router:router2}){const{formationOrders:formationOrders2}=router2;const{formation,
client:client2}=formationOrders2;const[editing,setEditing]=useState40("");if(!formation)return null;const{id,name}=formation;
const hidden=membersOf(client2.battle,id).some(isHiddenByGm);const hide=()=>client2.order({do:hidden?"show":"hide",creature:membersOf(
client2.battle,id)[0].id});return html`<section class="card formation" aria-label="Selected formation">
    <header>
      <${Banner} formation=${formation} />
      <div><h2>${name}</h2><p class="plight">${formationState(formation)}</p><${Leader} client=${client2} formation=${formation} /></div>
      <${IconButton} icon="pencil" label="Name, banner and morale" onClick=${()=>setEditing(id)} />
      <${IconButton} icon=${hidden?"eye":"eye-off"} label=${hidden?"Show to the players":"Hide from the players"} onClick=${hide} />
      <${IconButton} icon="x" label="Deselect" onClick=${()=>router2.lead(null)} />
    </header>
    <${FormationMenu} formationOrders=${formationOrders2} />
    ${editing===id&&html`<${Restyle} client=${client2} formation=${formation} onClose=${()=>setEditing("")} />`}
  </section>`}import{useState as useState41}from"preact/hooks";var SHORT_LIST=8;function Side({battle:battle2,side,tokens,line:line3}){const[able,fallen]=[true,false].map(fit2=>tokens.
filter(token=>takesTurns(battle2,token)===fit2));const[chosen,choose2]=useState41(null);const open2=chosen??tokens.length<=
SHORT_LIST;const toggle=event=>{event.preventDefault();choose2(!open2)};return html`<details open=${open2}>
    <summary onClick=${toggle}><${Icon} name="chevron-right" /><h2>${capital(side)}</h2><span class="quiet">${fallen.length?
`${able.length} of ${tokens.length}`:able.length}</span></summary>
    <ul>${open2&&[...able,...fallen].flatMap(line3)}</ul>
  </details>`}function Roster({client:client2,onPick,onLead}){const{battle:battle2}=client2;const sides=bySide([...battle2.
tokens.values()].filter(token=>!battle2.riderOf(token)));if(!sides.size)return null;const line3=token=>{const seat=client2.
seats.find(one=>one.creatures.includes(token.id));return html`<li key=${token.id} class=${battle2.riderOf(token)&&"ridde\
n"} data-done=${battle2.progress.done.has(token.id)||void 0}><button type="button" onClick=${()=>onPick(token)}>
      <${Portrait} token=${token} /><span class="name">${token.name}${seat&&html` <i>${seat.name}</i>`}</span><span class="quiet">${stateOf(
{...token,weapon:void 0})}</span>
    </button></li>`};const withMount=token=>(token.rides?[token,battle2.bodyOf(token)]:[token]).map(line3);const unit=formation=>{
const seat=client2.seats.find(one=>one.formations.includes(formation.id));return html`<li key=${formation.id}><button type="button" onClick=${()=>onLead(
formation.id)}>
      <${Banner} formation=${formation} /><span class="name">${formation.name}${seat&&html` <i>${seat.name}</i>`}</span><span class="quiet">${formationState(
formation)}</span>
    </button></li>`};return html`<section class="card roster" aria-label="Creatures">
    ${battle2.formations.size>0&&html`<ul aria-label="Formations">${[...battle2.formations.values()].map(unit)}</ul>`}
    ${[...sides].map(([side,tokens])=>html`<${Side} key="${battle2.id} ${side}" battle=${battle2} side=${side} tokens=${tokens} line=${withMount} />`)}
  </section>`}function Alternatives(){const{preview,intent,token}=creatureOrders;if(!intent||!token)return null;const other=battle.creaturesAt(
intent.at).find(one=>one!==token);if(other){const label=`Select ${other.name}`;return html`<button type="button" title=${label} aria-label=${label} onClick=${()=>creatureOrders.
select(other.id)}>${preview?.title.includes(other.name)?"Select":label}</button>`}const place=async()=>await client.order(
{do:"place",creature:token.id,at:intent.at})&&creatureOrders.cancel();return preview?.action==="move"&&html`<button type="button" title="Put it there, outside the rules" onClick=${place}>Place here</button>`}
function OtherFormation(){const[{intent,preview},{opened}]=[formationOrders,formationOrders.files];const at=intent?.at??
preview?.drill.files.find(({who})=>who===opened)?.at;const[other]=at?battle.creaturesAt(at):[];if(!other||other.formation===
formationOrders.selected)return null;const formation=battle.formations.get(other.formation??"");const label=`Select ${(formation??
other).name}`;return html`<button type="button" title=${label} aria-label=${label} onClick=${()=>formation?lead(formation.
id):pick(other)}>Select</button>`}function toolTabs(){const{key,under=key}=currentTool();const tabs=TOOLS.filter(one=>(one.
under??one.key)===under).map(one=>[one,one.tab]);return html`<div class="tool-tabs"><${Choice} label="Tool" options=${tabs} value=${currentTool()} onPick=${switchTool} /></div>`}
function Panel({onEdit,onBattles}){const{tool,Card:Card2}=currentTool();return html`<aside class="panel" aria-label="Orders and log" ref=${useRoomForPreview()}>
    <${PromptCard} client=${client} />
    <${FightOver} client=${client} onBattles=${onBattles} />
    ${Card2&&html`<${Card2} tool=${tool} client=${client} tabs=${toolTabs()} />`}
    ${worksOnOneCreature()&&html`<${CreatureCard} client=${client} creatureOrders=${creatureOrders} playing=${!Card2} onEdit=${onEdit} onLead=${lead} />`}
    <${PreviewCard} creatureOrders=${creatureOrders}><${Alternatives} /><//>
    <${SideTurnCard} />
    <${FormationCard} router=${router} />
    <${OrderCard} formationOrders=${formationOrders}><${OtherFormation} /><//>
    <${MoraleOffers} client=${client} />
    ${worksOnOneCreature()&&!creatureOrders.token&&!formationOrders.selected&&html`<${Roster} client=${client} onPick=${pick} onLead=${lead} />`}
    <section class="card history"><${LogHeading} client=${client} /><${Log} client=${client} /></section>
  </aside>`}var Opener=({name,icon,title,onClick})=>html`<button type="button" title=${title} onClick=${onClick}><${Icon} name=${icon} />${name}</button>`;
function Rail({onDice}){useWatching(rail);const{settingUp}=rail;const current=currentTool().under??currentTool().key;const tool=one=>html`<button type="button" key=${one.
key} title="${one.name} (${one.key.toUpperCase()})" aria-keyshortcuts=${one.key} aria-pressed=${one.key===current} onClick=${()=>switchTool(
one,{asked:true})}><${Icon} name=${one.icon} />${one.name}</button>`;return html`<nav class="rail" aria-label="Tools">
    ${TOOLS.filter(one=>!one.under&&isOnRail(one)).map(tool)}
    <hr />
    ${settingUp?html`<${Opener} name="Playtest" icon="flask-conical" title="Fight it out many times, and see how it goes" onClick=${()=>playtestState.
show(battle.id)} />`:html`<${Opener} name="Dice" icon="dices" title="Dice (D)" onClick=${onDice} />
          <${Opener} name="Timeline" icon="history" title="Timeline (T)" onClick=${openTimeline} />
          <${Opener} name="Rules" icon="book-open" title="Rules (R)" onClick=${()=>openRule("")} />`}
    <span class="gap" />
    <button type="button" class="set-up" data-repeats aria-expanded=${settingUp} title=${settingUp?"Back to the tools fo\
r play (V)":"Add creatures, and change the field"} onClick=${()=>setUp(!settingUp)}>
      <${Icon} name=${settingUp?"check":"pencil-ruler"} />${settingUp?"Done":"Set up"}
    </button>
    <div class="zoom">
      <${IconButton} icon="plus" label="Zoom in" repeats onClick=${()=>zoomBy(board,1.25)} />
      <${IconButton} icon="minus" label="Zoom out" repeats onClick=${()=>zoomBy(board,.8)} />
    </div>
    <${IconButton} icon="maximize" label="Fit the battle" onClick=${()=>board.goHome()} />
  </nav>`}import{useState as useState42}from"preact/hooks";var ON_CHANGING_SYSTEM="Every sheet is kept, and its figures are worked out afresh. Between AD&D and the others, an AC t\
hat was typed in is converted between descending and ascending, with 10 staying 10. Holds and stun are cleared too. Weap\
on dice and other typed figures stay as they are. Undo takes the change back.";function Settings({client:client2,setting,
onClose}){const[draft,setDraft]=useState42({name:setting.name,party:setting.party,system:setting.rules.key});const[options2,
setOptions]=useState42(setting.options);const{attempt,fault}=useAttempt(client2,onClose);const armoury=useArmoury(client2);
if(!armoury)return null;const{name,party,system}=draft;const type=key=>text=>setDraft({...draft,[key]:text});const setControl=change=>setOptions(
{...options2,control:{...options2.control,...change}});const save2=event=>{if(goToFault(inputOf(event)))return;attempt({
do:"configure",name:name.trim(),party:client2.battle.sideCalled(party),system,options:options2})};const titles=new Map(armoury.
systems);const applies=one=>one.systems.includes(system);const whose=one=>!applies(one)&&html`<small class="whose">${one.
systems.map(key=>titles.get(key)).join(", ")}</small>`;const option=one=>html`<fieldset key=${one.key}><legend>${one.title}${whose(
one)}</legend>
    ${one.figure&&html`<${IntegerField} ...${one.figure} value=${options2[one.key]} onSet=${value=>setOptions({...options2,
[one.key]:value})} />`}
    ${!one.figure&&one.values.map(([value,text])=>html`<label class="tick"><input type="radio" name=${one.key} value=${value} checked=${options2[one.
key]===value} onChange=${()=>setOptions({...options2,[one.key]:value})} />${text}</label>`)}
  </fieldset>`;const optionGroup=({title,rule},some)=>some.length>0&&html`<section key=${title}><h3>${title}<${RuleButton} rule=${rule} /></h3>${some.
map(option)}</section>`;const controlGroup=group=>html`<section key=${group.title}>
    <h4>${group.title}<${RuleButton} rule=${group.rule} />${whose(group)}</h4>
    <small class="quiet">${group.about}</small>
    <div class="fields">${group.figures.map(({key,...figure})=>html`<${IntegerField} ...${figure} value=${options2.control[key]} onSet=${value=>setControl(
{[key]:value})} />`)}</div>
  </section>`;const figures=armoury.control.flatMap(group=>group.figures);const changed=figures.filter(({key,usual})=>options2.
control[key]!==usual).length;const reset=()=>setControl(Object.fromEntries(figures.map(({key,usual})=>[key,usual])));const groups=used=>html`<div class="columns">${armoury.
options.map(group=>optionGroup(group,group.options.filter(one=>applies(one)===used)))}</div>`;const unused=armoury.options.
flatMap(group=>group.options).filter(one=>!applies(one)).length;return html`<${Dialog} title="This battle" onClose=${onClose}><form class="settings-form" onSubmit=${save2}>
    <div class="fields">
      <${Field} label="Name" required maxlength="100" value=${name} onSet=${type("name")} />
      <${Field} label="The players’ side" required maxlength="100" list="sides" value=${party} onSet=${type("party")} />
      <${Select} label="Game system" value=${system} options=${armoury.systems} onSet=${type("system")} />
    </div>
    ${system!==setting.rules.key&&html`<${Notes} notes=${[{text:ON_CHANGING_SYSTEM,tone:"warning"}]} />`}
    ${groups(true)}
    <div>
      <${Fold} title="Control figures" gist=${`${changed?`${changed} changed from `:""}Shieldwall’s own defaults${armoury.
control.some(applies)?"":`; not used in ${titles.get(system)}`}`}>
        <div class="disclaimer">
          <p>These figures are Shieldwall’s own defaults, and come from no book. Change them to suit your table.</p>
          <button type="button" disabled=${!changed} onClick=${reset}><${Icon} name="rotate-ccw" />Reset the figures</button>
        </div>
        <div class="columns">${armoury.control.map(controlGroup)}</div>
      <//>
      <${Fold} title="Options of other systems" gist=${`${unused} that ${titles.get(system)} does not use`}>${groups(false)}<//>
    </div>
    <footer><${Fault} fault=${fault} /><button type="submit" class="primary">Save</button></footer>
  </form><//>`}import{useRef as useRef17}from"preact/hooks";import{useState as useState45}from"preact/hooks";import{useEffect as useEffect22,useMemo as useMemo6,useState as useState43}from"preact/hooks";function percent(share2){const whole=Math.round(share2*100);return share2>0&&whole<1?"<1%":share2<1&&whole>99?">99%":`${whole}\
%`}var tenths=value=>(Math.round(value*10)/10+0).toFixed(1).replace("-","−");var shareBar=(label,colour,{share:share2,
low,high})=>({...{label,colour,value:share2,low,high},text:percent(share2),range:`${tenths(low*100)} to ${tenths(high*100)}`});
var meanBar=(label,colour,{mean,low,high})=>({...{label,colour,value:mean,low,high},text:tenths(mean),range:`${tenths(low)}\
 to ${tenths(high)}`});function Plot2({title,about,children}){return html`<figure class="card finding" aria-label=${title}>
    <figcaption><h3>${title}</h3>${about&&html`<span class="quiet">${about}</span>`}</figcaption>
    ${children}
  </figure>`}function SideBySide({many,children}){const columns=many<=4?many:many%4===0?4:3;return html`<div class="abreast" style=${{
"--columns":columns}}>${children}</div>`}function Bars({groups,most}){const all=groups.flatMap(({bars})=>bars);const from=Math.
min(0,...all.map(({low})=>low));const to=most??Math.max(from+1,0,...all.map(({high})=>high));const span=(a,b)=>({left:`${100*
(Math.min(a,b)-from)/(to-from)}%`,width:`${100*Math.abs(b-a)/(to-from)}%`});return html`<div class="bars">${groups.map(({
title,bars})=>html`${title&&html`<h4>${title}</h4>`}
    ${bars.map(bar2=>html`<div class="bar">
      <span class="name" title=${bar2.label}>${bar2.label}</span>
      <span class="trough" aria-hidden="true">
        <i class="filled" style=${{...span(0,bar2.value),background:bar2.colour}} />
        ${from<0&&html`<i class="nought" style=${span(0,0)} />`}
        <i class="whisker" style=${span(bar2.low,bar2.high)} />
      </span>
      <b title=${bar2.range}>${bar2.text}</b><small class="quiet">${bar2.range}</small>
    </div>`)}`)}</div>`}function Legend({parts}){return html`<ul class="key">${parts.map(({label,colour})=>html`<li><i style=${{
background:colour}} />${label}</li>`)}</ul>`}function Stack({parts,words}){const there=parts.filter(({value})=>value>0);
const whole=there.reduce((sum,{value})=>sum+value,0);const told=there.map(({label,value})=>`${label} ${words(value)}`).join(
", ");return html`<span class="stack" role="img" aria-label=${told} title=${told}>
    ${there.map(({colour,ink,value})=>html`<i style=${{flexGrow:value/whole,background:colour,color:ink}}>${value/whole>
.09&&words(value)}</i>`)}
  </span>`}function Columns({columns,most,told}){const every=Math.ceil(columns.length/13);return html`<div class="histogram" role="img" aria-label=${told}>
    <small class="quiet peak">${percent(most)}</small>
    ${columns.map((column,place)=>html`<div title=${column.told}>
      <span>${column.parts.map(({colour,value})=>html`<i style=${{height:`${100*value/most}%`,background:colour}} />`)}</span>
      <small class="quiet">${place%every?"":column.foot}</small>
    </div>`)}
  </div>`}var LAYERS=[["broke","Where the line broke","The share of fights in which either side’s formation lost this hex as it wa\
s first breached."],["driven","Where they gave ground","The share of fights in which somebody was driven from this hex, \
or ridden down in it."],["fell","Where they fell","The share of fights in which somebody was put out of the fight in thi\
s hex."],["start","Where they began",""]];var MAX_MAPS=12;var WORTH_FRAMING=.05;var MIN_SCALE_FOR_FIGURES=13;var LARGEST_SCALE=24;
function drawMarks2(stage,marks,most){const{pen,layout,transform}=stage;for(const{at,share:share2}of marks){const[hex,path,
level]=[at,new Path2D,100*share2/most];stage.inField();layout.traceHex(path,hex,.94);const figured=stage.camera.scale>=MIN_SCALE_FOR_FIGURES&&
share2>=.005;pen.globalAlpha=Math.min(.94,(figured?.8:.35)+level/25);fill(pen,path,heat(level));pen.globalAlpha=1;if(!figured)
continue;const{x,y}=layout.centre(hex);stage.inPixels();Object.assign(pen,{font:`650 ${transform.scale*.56}px ${FONT}`,textAlign:"\
center",textBaseline:"middle"});pen.fillStyle=onHeat(level);pen.fillText(percent(share2),transform.x+x*transform.scale,transform.
y+y*transform.scale)}}var scrollPast=event=>event.ctrlKey||event.stopPropagation();function FieldMap({path,title,marks,most,
marked:marked2,onFault}){const board2=useMemo6(()=>new Board(new Battle),[]);useEffect22(()=>{let wanted2=true;fetchJson(
path).then(patch=>wanted2&&board2.battle.loadDetached(path,patch),error=>onFault(error.message));return()=>{wanted2=false}},
[path]);useEffect22(()=>{const[hottest]=[...marks].sort((a,b)=>b.share-a.share);const gist=hottest?`, most often at hex ${hottest.
at}, in ${percent(hottest.share)} of fights`:"";board2.canvas.setAttribute("aria-label",title+gist);board2.drawHooks=new Set(
[stage=>drawMarks2(stage,marks,most)]);board2.labels.draw=()=>board2.labels.drop();board2.banners.draw=()=>{};const everyone=()=>[
...board2.battle.tokens.values()].map(({at})=>at);board2.home=()=>fit(board2,boxOf(board2.layout,marked2.length?marked2:
everyone(),1.5),LARGEST_SCALE);board2.reframe();board2.redraw()},[title,marks,marked2]);return html`<div class="field-map" onWheelCapture=${scrollPast}><div class="canvas" ref=${holder=>holder&&
!board2.canvas.isConnected&&holder.append(board2.canvas)} /></div>`}function BreakMaps({path,variants,place}){const[picked,
pick2]=useState43("");const[fault,setFault]=useState43(null);const offered=LAYERS.filter(([key])=>key==="start"||variants.
some(({map})=>map[key]?.length));const[layer,title,about]=offered.find(([key])=>key===picked)??offered[0];const{marks,marked:marked2,
most}=useMemo6(()=>{const marks2=variants.map(({map})=>layer==="start"?[]:map[layer]??[]);const most2=marks2.flat().reduce(
(high,{share:share2})=>Math.max(high,share2),0);const telling=marks2.flat().filter(({share:share2})=>share2>=most2*WORTH_FRAMING);
return{marks:marks2,most:most2,marked:telling.map(({at})=>at)}},[path,layer]);const first=place-place%MAX_MAPS;const shown=variants.
slice(first,first+MAX_MAPS);return html`<${Plot2} title=${title} about=${offered.length>1?about:"Nobody gave ground or f\
ell in any fight."}>
    <${SideBySide} many=${variants.length}>${shown.map((variant,at)=>html`<div key=${at}>
      ${variant.title&&html`<h4>${variant.title}</h4>`}
      <${FieldMap} path="${path}/${first+at}" title=${variant.title?`${title}: ${variant.title}`:title} marks=${marks[first+
at]} most=${most} marked=${marked2} onFault=${setFault} />
    </div>`)}<//>
    ${shown.length<variants.length&&html`<p class="quiet">These are ${shown.length} of the ${variants.length}. For the others, choose one under “Look closer at”.</p>`}
    <${Fault} fault=${fault} />
    <div class="layers">
      ${offered.length>1&&html`<${Choice} label="What the map shows" options=${offered.map(([key,text])=>[key,text])} value=${layer} onPick=${pick2} />`}
      <span class="gap" />
      ${most>0&&html`<span class="scale quiet">0<i style=${{background:HEAT_GRADIENT.replace("to left","to right")}} />${percent(
most)}</span>`}
    </div>
  <//>`}import{useMemo as useMemo7,useState as useState44}from"preact/hooks";function Replays({path,examples,runs,about}){const playback=useMemo7(()=>new Playback,[]);const[title,setTitle]=useState44(
"");const[typed2,setTyped]=useState44("1");const[busy,setBusy]=useState44(false);const[fault,setFault]=useState44(null);
const watch=async(number,what2)=>{if(busy)return;if(!Number.isInteger(number)||Number(number)<1||Number(number)>runs)return setFault(
`The runs are numbered from 1 to ${runs.toLocaleString("en")}.`);setBusy(true);try{const reel=await fetchJson(`${path}/${number}`);
playback.load({...reel,battle:`${path}/${number}`});playback.seek(0);setTitle(what2?`${what2}: run ${number}`:`Run ${number}`);
setFault(null);playback.play()}catch(error){setFault(error.message)}setBusy(false)};const example=(key,what2,label)=>html`<button type="button" onClick=${()=>watch(
examples[key],what2)}><${Icon} name="play" />${label}</button>`;return html`<div class="watching" role="group" aria-label="Watch a run" aria-busy=${busy}>
      ${example("typical","Typical","A typical run")}
      ${example("best","Best",`The best for ${examples.side}`)}
      ${example("worst","Worst","The worst")}
      <form onSubmit=${()=>void watch(numberIn(typed2))}><${Field} label="Run number" inputmode="numeric" value=${typed2} onSet=${setTyped} /><button type="submit">Watch</button></form>
    </div>
    <${Fault} fault=${fault} />
    ${title&&html`<${Timeline} playback=${playback} title=${title} leave="Back to the playtest" tools=${about&&html`<b>${about}</b>`} onClose=${()=>setTitle(
"")} />`}`}var DRAW="#8a909b";var MAX_COLUMNS=50;var LONGEST_LABEL=20;var FATES=[["up","On their feet","#cfeccb"],["fled","Fled","#\
a9d3f5"],["pinned","Pinned","#ffc24b"],["incapacitated","Incapacitated","#c9a2ff"],["down","Down","#f58f6e"],["dead","De\
ad","#a3283c"]];var BELOW={label:"Below the cliff",colour:"#b8b2a4"};function fatesOf(whole,valueFor){const parts=FATES.
map(([fate,label,colour])=>({label,colour,ink:fate==="dead"?"#fff":void 0,value:valueFor(fate)}));const rest2=whole-parts.
reduce((sum,{value})=>sum+value,0);return[...parts,{...BELOW,value:rest2>1e-4?rest2:0}]}function grouped2(variants,barsOf2){
const groups=variants.map(variant=>({title:variant.title,bars:barsOf2(variant)}));const single=groups.length>1&&groups.every(
({title,bars})=>bars.length===1&&title.length<=LONGEST_LABEL);return single?[{title:"",bars:groups.map(({title,bars})=>({
...bars[0],label:title}))}]:groups}function Winners({variants,colourOf}){const draws=variants.some(({fight})=>fight.draw.
share);const limit=variants[0].fight.round_limit;const causes=[["out_of_time",`it was undecided after ${limit} ${limit===
1?"round":"rounds"}`],["stalled","nobody could act (no tactic climbs or jumps)"],["no_foe","there was no foe to fight"]].
flatMap(([key,words])=>variants.some(({fight})=>fight[key].share)?words:[]);const groups=variants.map(({title,fight})=>({
title,bars:[...Object.entries(fight.wins).map(([side,share2])=>shareBar(capital(side),colourOf(side),share2)),...draws?[
shareBar("Draw",DRAW,fight.draw)]:[]]}));return html`<${Plot2} title="Who wins" about=${draws&&`In a draw, ${causes.join(
", or ")}.`}>
    <${SideBySide} many=${groups.length}>${groups.map(group=>html`<div><${Bars} groups=${[group]} most=${1} /></div>`)}<//>
  <//>`}function Rounds({variants,colourOf}){const ends=variants.flatMap(({fight})=>fight.ended.map(({round})=>round));const[
first,last]=[Math.min(1,...ends),Math.max(6,...ends)];const wide=Math.ceil((last-first+1)/MAX_COLUMNS);const plots=variants.
map(({fight,title})=>{let going=1;const columns=Array.from({length:Math.ceil((last-first+1)/wide)},(_,place)=>{const from=first+
place*wide;const here=fight.ended.filter(({round})=>round>=from&&round<from+wide);const sum=of=>here.reduce((all,one)=>all+
of(one),0);const parts=[...Object.keys(fight.wins).map(side=>({label:side,colour:colourOf(side),value:sum(one=>one.wins[side])})),
{label:"draw",colour:DRAW,value:sum(one=>one.draw)}];const ended=parts.reduce((all,{value})=>all+value,0);going=Math.round(
(going-ended)*1e9)/1e9;const told=`Round ${from}${wide>1?` to ${from+wide-1}`:""}: ${percent(ended)} end, and ${percent(
going)} go on.`;return{foot:String(from),parts,ended,told}});return{title,columns,mean:meanBar("","",fight.rounds)}});const most=Math.
max(...plots.flatMap(({columns})=>columns.map(({ended})=>ended)));return html`<${Plot2} title="How many rounds" about="The share of fights that end in each, in the winner’s colour.">
    ${plots.map(({title,columns,mean})=>html`<h4>${title&&html`<span class="variant">${title}</span> `}<b>${mean.text}</b> on average <small class="quiet">${mean.
range}</small></h4>
      <${Columns} columns=${columns} most=${most} told=${columns.flatMap(({ended,told})=>ended?told:[]).join(" ")} />`)}
  <//>`}function Fates2({variants}){const rows=variants.map(({title,sides})=>({title,sides:Object.entries(sides).map(([side,
{size,fates}])=>({name:`${capital(side)} (${size})`,parts:fatesOf(size,fate=>fates[fate]?.mean??0)}))}));const seen=rows.
flatMap(({sides})=>sides.flatMap(({parts})=>parts.filter(({value})=>value)));const key=fatesOf(0,()=>0).filter(({label})=>seen.
some(part=>part.label===label));return html`<${Plot2} title="How they end" about="How many of each side, on average.">
    <${Legend} parts=${key} />
    <div class="bars">${rows.map(({title,sides})=>html`${title&&html`<h4>${title}</h4>`}
      ${sides.map(({name,parts})=>html`<div class="bar"><span class="name" title=${name}>${name}</span><${Stack} parts=${parts} words=${tenths} /></div>`)}`)}</div>
  <//>`}function Breaches({variants,colourOf}){const groups=grouped2(variants,({formations})=>Object.values(formations).
map(({name,side,breached})=>shareBar(name,colourOf(side),breached)));if(!groups.some(({bars})=>bars.length))return null;
return html`<${Plot2} title="Breached" about="At any time in the fight."><${Bars} groups=${groups} most=${1} /><//>`}function Others({
variants,colourOf}){const bySide2=of=>grouped2(variants,({sides})=>Object.entries(sides).map(([name,side])=>meanBar(capital(
name),colourOf(name),of(side))));const none={mean:0,low:0,high:0};const deaths=grouped2(variants,({somebody_dies,sides})=>[
shareBar("Anybody",FATES[5][2],somebody_dies),...(variants.some(one=>one.somebody_dies.share)?Object.entries(sides):[]).
map(([name,side])=>shareBar(capital(name),colourOf(name),side.somebody_dies))]);const plots=[{title:"Ground gained",about:"\
Hexes toward where the foe began, on average.",groups:bySide2(({ground})=>ground)},{title:"Over the cliff",about:"How ma\
ny, on average, whether they live or not.",groups:bySide2(({fates})=>fates.over_the_cliff??none)},{title:"Somebody dies",
about:"Nobody tends the dying.",groups:deaths,most:1,always:true}];return plots.filter(({groups,always})=>groups.some(({
bars})=>bars.some(({value})=>always||value))).map(({title,about,groups,most})=>html`<${Plot2} key=${title} title=${title} about=${about}><${Bars} groups=${groups} most=${most} /><//>`)}
function EachCreature({variant}){const creatures2=Object.entries(variant.creatures).sort(([,a],[,b])=>a.side.localeCompare(
b.side)||byName2(a,b));return html`<div class="card each"><${Fold} title="How each creature ends${variant.title&&` (${variant.
title})`}" gist=${creatures2.length}>
    <${Legend} parts=${fatesOf(0,()=>0)} />
    <div class="bars">${creatures2.map(([id,{name,fates}])=>{const over=fates.over_the_cliff&&`${percent(fates.over_the_cliff.
share)} over the cliff`;return html`<div class="bar" key=${id}><span class="name" title=${name}>${name}</span>
        <${Stack} parts=${fatesOf(1,fate=>fates[fate]?.share??0)} words=${percent} />${over&&html`<small class="quiet over">${over}</small>`}
      </div>`})}</div>
  <//></div>`}function verdict({fight:{wins,draw,rounds}}){const[side,best]=Object.entries(wins).sort(([,a],[,b])=>b.share-
a.share)[0]??[];if(best?.share&&!rounds.mean){return`This fight is already won by ${side}. To try it from the start, dup\
licate it under Battles and reset the copy`}const lead2=best&&best.share>=draw.share?`A win for ${side} in ${percent(best.
share)}`:`A draw in ${percent(draw.share)}`;return`${lead2} of fights, which last ${tenths(rounds.mean)} rounds on avera\
ge`}function Results({result:{id,report,bench,titles,idle}}){const[place,setPlace]=useState45(0);const named2=(name,value)=>{
if(name.endsWith(".tactic"))return bench.tactics.find(({key})=>key===value)?.title;if(name.endsWith(".depth"))return`${value}\
 deep`;return`${name==="speed"?"Speed":`${titles.get(name)?.split(": ").at(-1)}:`} ${value.replaceAll("_"," ")}`};const variants=report.
variants.map(one=>({...one,title:Object.entries(one.vary).map(([name,value])=>named2(name,value)).join(" · ")}));const colours=new Map(
bench.sides.map(({name,colour})=>[name,sideColour(colour)]));const findings={variants,colourOf:side=>colours.get(side)??
DRAW};const[variant,path]=[variants[place],`playtests/${id}`];const runs=`${report.runs.toLocaleString("en")} ${report.runs===
1?"run":"runs"}`;return html`<header>
      <hgroup>
        <h3>${titles.size?capital([...titles.values()].join(" · ")):verdict(variant)}</h3>
        <p class="quiet">${report.name}, from round ${bench.round}. ${runs}${titles.size?" of each":""}, with seed ${report.
seed}. Whiskers and small figures are 95% intervals.</p>
      </hgroup>
      <a class="button" href="${location.pathname}/playtests/${id}.csv" download><${Icon} name="download" />CSV</a>
    </header>
    ${idle.length>0&&html`<p class="idle" role="note">${idle.map(name=>`“${titles.get(name)}”`).join(" and ")} made no difference to these figures.</p>`}
    <${Winners} ...${findings} />
    <${BreakMaps} path=${path} variants=${variants} place=${place} />
    <div class="plots">
      <${Breaches} ...${findings} /><${Rounds} ...${findings} /><${Fates2} ...${findings} /><${Others} ...${findings} />
    </div>
    <${EachCreature} variant=${variant} />
    <div class="card closer">
      ${variants.length>1&&html`<${Select} label="Look closer at" value=${place} options=${variants.map(({title},at)=>[String(
at),title])} onSet=${at=>setPlace(Number(at))} />`}
      <${Replays} path="${path}/${place}" examples=${variant.examples} runs=${report.runs} about=${variant.title} />
    </div>`}import{useLayoutEffect as useLayoutEffect14,useRef as useRef16}from"preact/hooks";var MAX_COMPARED=2;var A_FIELD="a creature’s field";function TacticOf({bench,who,colour}){const tactic=playtestState.tacticOf(
who);const options2=[...tactic?[]:[["","Mixed"]],...bench.tactics.map(({key,title})=>[key,title])];const about=bench.tactics.
find(({key})=>key===tactic)?.about;const name=capital(playtestState.titleOf(who));return html`<li class=${who.startsWith(
"side:")?void 0:"part"} style=${sideStyle(colour)} title=${about}>
    <i class="swatch" /><span class="name">${name}</span>
    <select aria-label="Tactic of ${name}" onChange=${event=>playtestState.choose(who,inputOf(event).value)}>
      ${options2.map(([key,title])=>html`<option value=${key} disabled=${!key} selected=${key===tactic}>${title}</option>`)}
    </select>
  </li>`}function Tactics2({bench}){const fighters2=bench.creatures.filter(({tactic})=>tactic);const singled=({id})=>playtestState.
tactics.has(`creature:${id}`);const single=event=>{const who=`creature:${inputOf(event).value}`;inputOf(event).value="";
playtestState.choose(who,playtestState.tacticOf(who))};const bands=bench.sides.flatMap(({name,colour})=>{const whole=playtestState.
members(`side:${name}`).length;const formations=bench.formations.filter(({side})=>side===name).map(({id})=>`formation:${id}`);
const parts=[...formations.filter(who=>playtestState.members(who).length%whole),...fighters2.filter(one=>one.side===name&&
singled(one)).map(({id})=>`creature:${id}`)];return[`side:${name}`,...parts].map(who=>({who,colour}))});const inUse=new Set(
bands.map(({who})=>playtestState.tacticOf(who)));return html`<section><h3>Tactics</h3>
    <p class="quiet">These tactics are simple. Nobody casts a spell, heals, climbs or jumps, so real players will do better.</p>
    <ul class="tactics">${bands.map(band=>html`<${TacticOf} key=${band.who} bench=${bench} ...${band} />`)}</ul>
    <select aria-label="Give one creature its own tactic" onChange=${single}>
      <option value="">Give one creature its own…</option>
      ${fighters2.filter(one=>!singled(one)).map(({id,name})=>html`<option key=${id} value=${id}>${name}</option>`)}
    </select>
    <ul class="quiet about">${bench.tactics.filter(({key})=>inUse.has(key)).map(({title,about})=>html`<li><b>${title}.</b> ${about}</li>`)}</ul>
  </section>`}function comparing(who,variable){const now=playtestState.members(who)[0]?.figures[variable.name];const[figure,
by]=[Number(now),Math.max(2,Math.round(Number(now)/4))];const around2=[figure-by,figure,figure+by].filter(one=>one>0||variable.
name==="ac");return{who,variable,values:(now&&figure===Math.round(figure)?around2:now?[now]:variable.values).join(", ")}}
function WhoseField({bench,one,onSet}){const everyone=[...bench.sides.map(({name})=>[`side:${name}`,`All of ${name}`]),...bench.
formations.map(({id,name})=>[`formation:${id}`,name]),...bench.creatures.map(({id,name})=>[`creature:${id}`,name])];const choices=bench.
tactics.map(({key,title})=>[key,title]);const fields=[...bench.fields];fields.splice(1,0,{name:"tactic",title:"Tactic",values:choices.
slice(0,3).map(([key])=>key),choices});const pick2=name=>onSet(comparing(one.who,fields.find(it=>it.name===name)??one.variable));
return html`<div class="fields">
    <${Select} label="Whose" value=${one.who} options=${everyone} onSet=${who=>onSet(comparing(who,one.variable))} />
    <${Select} label="Field" value=${one.variable.name} options=${fields.map(({name,title})=>[name,title])} onSet=${pick2} />
  </div>`}function Compared({bench,one}){const onSet=changed=>playtestState.set({comparisons:playtestState.comparisons.flatMap(
other=>other===one?changed??[]:other)});const{title,about,choices}=one.variable;const ticked=valuesIn(one.values);const tick=value=>on=>onSet(
{...one,values:choices.flatMap(([key])=>(key===value?on:ticked.includes(key))?key:[]).join()});return html`<fieldset class="compared" aria-label=${title}>
    <header><b>${one.who?capital(A_FIELD):title}</b><${IconButton} icon="x" label="Do not compare this" onClick=${()=>onSet(
null)} /></header>
    ${about&&html`<p class="quiet">${about}:</p>`}
    ${one.who&&html`<${WhoseField} bench=${bench} one=${one} onSet=${onSet} />`}
    ${choices.map(([key,text])=>html`<${Tick} key=${key} label=${capital(text)} checked=${ticked.includes(key)} onChange=${tick(
key)} />`)}
    ${!choices.length&&html`<${Field} label="Values, with commas between" value=${one.values} onSet=${values=>onSet({...one,
values})} />`}
  </fieldset>`}function Comparisons({bench}){const{comparisons}=playtestState;const add=event=>{const variable=bench.variables.
flatMap(group=>group.variables).find(({name})=>name===inputOf(event).value);inputOf(event).value="";const added=variable?
comparing("",variable):comparing(`side:${bench.sides.at(-1)?.name}`,bench.fields[0]);playtestState.set({comparisons:[...comparisons,
added]})};const taken=name=>comparisons.some(({variable})=>variable.name===name);const section=useRef16(null);const were=useRef16(
comparisons.length);useLayoutEffect14(()=>{if(were.current===comparisons.length)return;const next=comparisons.length<MAX_COMPARED?
":scope > select":"fieldset:last-of-type :is(select, input)";section.current?.querySelector(next)?.focus();were.current=
comparisons.length});return html`<section ref=${section}><h3>Side by side</h3>
    ${comparisons.map((one,place)=>html`<${Compared} key=${place} bench=${bench} one=${one} />`)}
    ${comparisons.length<MAX_COMPARED&&html`<select aria-label="Compare" onChange=${add}>
      <option value="">${comparisons.length?"And compare…":"Compare…"}</option>
      <option value=${A_FIELD} disabled=${!bench.sides.length}>${capital(A_FIELD)}, or tactic</option>
      ${bench.variables.map(({title,variables})=>html`<optgroup label=${title}>
        ${variables.map(({name,title:title2,about})=>html`<option value=${name} disabled=${taken(name)}>${title2}${about&&
` (${about[0].toLowerCase()}${about.slice(1)})`}</option>`)}
      </optgroup>`)}
    </select>`}
  </section>`}function Progress({done,left}){const wait=left===null?"":`, about ${left<90?`${Math.ceil(left)} s`:`${Math.
round(left/60)} min`} left`;return html`<span>${Math.floor(done*100)}%${wait}</span><progress aria-label="Runs played" value=${done} />`}
function RunOrCancel(){const{bench,progress}=playtestState;const press=event=>{if(!progress)return;event.preventDefault();
playtestState.cancel()};return html`<div class=${progress?"go running":"go"}>
    ${progress&&html`<${Progress} ...${progress} />`}
    <button key="go" type=${progress?"button":"submit"} class=${progress?void 0:"primary"} disabled=${!bench} onClick=${press}>
      ${progress?"Cancel":html`<${Icon} name="play" />Run`}
    </button>
  </div>`}function Setup({client:client2}){const{bench,typed:typed2}=playtestState;const battles=(useShelf(client2)?.battles??
[]).filter(({deleted})=>!deleted);const options2=battles.map(({id,name,round,live})=>[id,`${name}, round ${round}${live?
" (on the table)":""}`]);const type=key=>text=>playtestState.set({typed:{...typed2,[key]:text}});return html`<form class="card setup" aria-label="What to playtest" onSubmit=${()=>void playtestState.
run()}>
    <div class="choices">
      <${Select} label="Battle, as it stands" value=${playtestState.battle} options=${options2} onSet=${id=>playtestState.
show(id)} />
      ${bench&&html`<${Tactics2} bench=${bench} /><${Comparisons} bench=${bench} />`}
    </div>
    <div class="fields">
      <${Field} label=${playtestState.comparisons.length?"Runs of each":"Runs"} inputmode="numeric" value=${typed2.runs} onSet=${type(
"runs")} />
      <${Field} label="Round limit" inputmode="numeric" value=${typed2.rounds} onSet=${type("rounds")} />
      <${Field} label="Seed" inputmode="numeric" placeholder="Any" value=${typed2.seed} onSet=${type("seed")} />
    </div>
    <${Fault} fault=${playtestState.fault} />
    ${playtestState.cancelled&&!playtestState.progress&&html`<p class="quiet" role="status">Cancelled.</p>`}
    <${RunOrCancel} />
  </form>`}var close=()=>playtestState.set({open:false});function Page({client:client2}){const element=useRef17(null);useModal(element,
close);const{result,progress}=playtestState;return html`<dialog class="playtest" ref=${element} aria-label="Playtest">
    <header>
      <h2>Playtest</h2>
      <p class="quiet">The battle itself is not changed, and the players see none of this.</p>
      <button type="button" onClick=${close}>Back to the battle</button>
    <${QuestionWaits} /></header>
    <${Setup} client=${client2} />
    <section class=${progress?"results stale":"results"} aria-label="Results" tabindex="0">
      ${result?html`<${Results} key=${result.id} result=${result} />`:html`<div class="nothing-yet quiet"><${Icon} name="flask-conical" /><p>Choose tactics and press Run. The fight is played out hundreds of times, to show who wins, how soon, and where the line breaks.</p></div>`}
    </section>
  </dialog>`}function Playtest({client:client2}){useWatching(playtestState);return playtestState.open&&html`<${Page} client=${client2} />`}import{useState as useState46}from"preact/hooks";var same=(a,b)=>JSON.stringify(a)===JSON.stringify(b);function editOf(id,view,{sheet:sheet2,state,rides},mounted){const hp=hpWith(
view,sheet2.max_hp);const rearm=sheet2.weapons!==view.sheet.weapons&&(sheet2.weapon?.name??null)!==view.in_hand;const edit={
...!same(sheet2,view.sheet)&&{sheet:sheet2},...hp!==view.hp&&{hp},...rearm&&{rearm},...state};if(Object.keys(edit).length)
return{do:"edit",creature:id,...edit,...rides!==mounted&&{rides}};return rides===mounted?null:{do:"saddle",creature:id,mount:rides}}
function EditCreature({client:client2,id,onClose}){const{battle:battle2}=client2;const view=useSheet(client2,id,onClose);
const[mounted]=useState46(battle2.tokens.get(id)?.rides??null);if(!view)return null;const save2=async filled2=>{const sheet2={
...filled2.sheet,side:battle2.sideCalled(filled2.sheet.side)};if(!await mayBeCalled(battle2.tokens,id,sheet2.name??""))return"\
Give it another name.";const command=editOf(id,view,{...filled2,sheet:sheet2},mounted);const answer=command&&await client2.
attempt(command);return!answer||answer.ok?null:answer.error};const mounts=[...battle2.tokens.values()].filter(one=>one.id===
mounted||one.id!==id&&!battle2.riderOf(one)&&(one.footprint>1||!["tiny","small"].includes(one.size))&&!one.rides);mounts.
sort((a,b)=>b.footprint-a.footprint);return html`<${SheetForm} client=${client2} first=${view.sheet} view=${view} rides=${mounted} mounts=${mounts} onSave=${save2} onClose=${onClose} />`}function PressureLegend({watch:{pressure,idle}}){const exact=!pressure?.strains[0]?.band;return html`<figure class="pressure-legend" aria-label="Pressure">
    <figcaption>${pressure?.title??"Chance to hold"}</figcaption>
    <div class="ramp" style=${{background:HEAT_GRADIENT}} />
    <p><span>${exact&&"0% · "}gives way</span><span>holds${exact&&" · 100%"}</span></p>
    ${idle&&html`<p class="empty">No line faces a foe.</p>`}
  </figure>`}function ThreatsLegend({watch:{threats,pointed}}){const{title="Threats",note,zones=[],overrun=[],brinks=[]}=threats??
{};const key=html`<figcaption>${title}</figcaption>
    <p>${note}</p>
    ${zones.length>0&&html`<p class="dots">none${[...THREAT_DOTS.values()].map(radius=>html`<span style=${{width:`${radius*
3}em`}} />`)}sure</p>`}
    <ul class="signs">
      ${overrun.length>0&&html`<li><span class="hatched" />Could be overrun</li>`}
      ${brinks.some(({ours})=>ours)&&html`<li><span class="brink" />Could be pushed over</li>`}
      ${brinks.some(({ours})=>!ours)&&html`<li><span class="brink theirs" />A foe could be pushed over</li>`}
    </ul>
    ${boot.role!=="table"&&html`<p class="advice">Point at a hex to see who threatens it.</p>`}`;const list=pointed&&html`<b>${pointed.
title}</b>
      <ul>${pointed.threats.map(one=>html`<li class=${one.edge?"edge":""}><span>${one.label}</span><b>${chanceText(one)}</b></li>`)}</ul>`;
return html`<figure class="pressure-legend threats-legend" aria-label="Threats">
    ${!pointed&&key}
    <div class="threateners" role="status">${list}</div>
  </figure>`}function OverlayLegend({watch}){useWatching(watch);return watch.kind&&html`<${watch.kind==="threats"?ThreatsLegend:
PressureLegend} watch=${watch} />`}function OverlayButtons({watch,table}){const{battle:battle2}=watch.client;useWatching(
watch,battle2);const button=(kind,name,icon,title)=>html`<button type="button" title=${title} aria-label=${name} aria-pressed=${watch.
kind===kind} onClick=${()=>watch.toggle(kind)}><${Icon} name=${icon} /><span>${name}</span></button>`;return html`<div class="pressure">
    ${(battle2.formations.size>0||watch.kind==="pressure")&&button("pressure","Pressure","shield-bash","How well each li\
ne would hold")}
    ${button("threats","Threats","triangle-alert","Where foes could charge, and who could be pushed over an edge (!)")}
    ${watch.kind&&html`<div class="pressure-key">
        <${OverlayLegend} watch=${watch} />
        ${table&&html`<${Tick} label="On the table screen" checked=${watch.shared} onChange=${on=>watch.share(on)} />`}
      </div>`}
  </div>`}var icons_default2={"bandit":'<path fill="currentColor" d="M196.2 34.57c-7.5 16.07-17.3 39.33-25.7 62.86c-4 11.17-7.6 22\
.47-10.5 32.77c80.8 26 111.2 26 192 0c-2.9-10.3-6.5-21.6-10.5-32.77c-8.4-23.53-18.2-46.79-25.7-62.86c-26.5 13.22-42.6 20\
.86-59.8 20.86s-33.3-7.64-59.8-20.86M32.28 139h-4.94c-1.71 0-2.8.1-3.72.3l-.41.5c-5.12 6.8-6.92 12.6-6.92 17.8c0 5.1 1.9\
 10.3 6.14 15.9c8.48 11.1 26.73 22.9 50.92 32.5C121.7 225.4 193.1 237.4 256 237.4s134.3-12 182.7-31.4c24.2-9.6 42.4-21.4\
 50.9-32.5c4.2-5.6 6.1-10.8 6.1-15.9c0-5.2-1.8-11-6.9-17.8l-.4-.5c-2-.3-6-.5-11.4-.2c-11.8.7-29.8 3.2-51.8 6.2c-14.8 2-3\
1.5 4.3-49.5 6.4c.8 5.3 1.3 10.2 1.3 14.7v4.8l-4 2.7c-27.1 18-71.9 25.5-117 25.5s-89.9-7.5-117-25.5l-4-2.7v-4.8c0-4.5.5-\
9.4 1.3-14.7c-18-2.1-34.7-4.4-49.51-6.4c-22.01-3-40-5.5-51.82-6.2c-.93-.1-1.83-.2-2.69-.1m123.32 8.6c-1.1 5.2-1.9 9.8-2.\
3 13.7c22.1 12.5 62.4 20.1 102.7 20.1s80.6-7.6 102.7-20.1c-.4-3.9-1.2-8.5-2.3-13.7c-81.3 25.9-119.5 25.9-200.8 0M137 265\
.4c.2 14 1.9 27.4 4.9 40.2c14.5-.4 29.9-3.9 44.9-9.6c8.2-3.2 16.2-7 23.9-11.2c-6.1 1-12.4 1.6-18.7 1.6c-14.7 0-36.1-10.1\
-55-21m238 0c-18.9 10.9-40.3 21-55 21c-6.3 0-12.6-.6-18.7-1.6c7.7 4.2 15.7 8 23.9 11.2c15 5.7 30.3 9.2 44.9 9.6c3-12.8 4\
.7-26.2 4.9-40.2m-112.1 15.3c1.7 24.1 20.9 41.5 45 58.5c-36.2-5.4-59.3-20.8-68.5-51.2c-13.7 9.7-29.5 18.3-46.2 24.8c-19.\
2 7.4-39.7 11.7-59.6 10.6c8.3 10.7 15.7 20.5 22.4 29.7c25.2 19.2 45.7 36.8 102.7 45.4c-24 3.7-51.2 6.2-72.5-.9c16 25.8 2\
8.2 65.6 43.3 95.8h53c7.9-15.9 15-45.9 22.3-59.4c-16.6 13.6-34.5 16.6-47.9 15.2c34.1-14.6 53.4-37.4 74-59.6c12.4-19.3 27\
.3-40.3 47.5-66.2c-19.9 1.1-40.4-3.2-59.6-10.6c-20.9-8.1-40.3-19.6-55.9-32.1m219 18c-5.5 0-11.7.6-18.6 1.7c-15.7 2.6-34.\
6 7.7-55.3 14.3l-1 1.3c-12.2 15.3-22.7 28.8-31.8 41.1c15.4 9.5 24.9 20.3 35 30.9c-14.5-5.7-27.4-11.7-45.4-16.6c-5.1 7.2-\
9.8 14-14.1 20.5c9.6 3.7 19.9 6.7 30.8 9.3c26.9 6.5 56 10.1 81.5 16.6c-18-27.2-43.4-55.2-74.3-77c20.1-4.1 40.6-8.6 58.7-\
14.9c19.9-6.9 35.9-15.8 45.2-26.5c-1.8-.2-3.4-.5-5.4-.6c-1.7-.1-3.4-.1-5.3-.1"/>',"barbarian":'<path fill="currentColor"\
 d="M197.584 23.28c-18.284.166-34.4 4.378-48.488 12.285C120.92 51.38 102.008 80.7 87.62 117.445c-.637 1.623-1.254 3.282-\
1.874 4.936a433 433 0 0 0 16.73 6.654a321 321 0 0 1 1.905-5.028c13.612-34.757 30.7-59.935 53.524-72.746c11.413-6.405 24.\
546-10.037 40.137-10.136c15.592-.1 33.64 3.335 54.884 11.06L256 53.3l3.076-1.116c42.486-15.45 72.195-13.735 95.02-.924c2\
2.824 12.81 39.912 37.99 53.523 72.746c.645 1.65 1.276 3.338 1.905 5.028a433 433 0 0 0 16.73-6.653c-.62-1.653-1.238-3.31\
2-1.874-4.936c-14.388-36.743-33.3-66.065-61.476-81.88C335.38 20.117 300.046 18.895 256 34.27c-21.502-7.506-40.977-11.15-\
58.416-10.99m-16.145 85.35c-4.77 5.446-9.19 11.48-13.268 18.068c-3.655 5.905-7 12.262-10.037 19.01l.16.035c.235-.005.47-\
.018.705-.018a32.6 32.6 0 0 1 13.77 3.05a439 439 0 0 0 49.494 6.62c-15.17-15.56-29.05-32.14-40.825-46.764zm157.474 10.65\
2c-9.547 9.597-17.313 20.762-23.076 33.34a438 438 0 0 0 23.387-3.846a32.6 32.6 0 0 1 13.775-3.05c.236 0 .47.012.705.017l\
.16-.035c-3.036-6.748-6.382-13.105-10.037-19.01a148 148 0 0 0-4.914-7.416M37.727 138.725l22.34 22.34l7.445-22.34zm406.76\
 0l7.447 22.34l22.34-22.34zM85.526 141.61l-10.187 30.564c17.367 6.233 34.72 11.564 52.062 16.002c-.906-3-1.4-6.17-1.4-9.\
45c0-7.88 2.816-15.144 7.486-20.84a453 453 0 0 1-47.96-16.276zm340.95 0a453 453 0 0 1-47.967 16.267c4.673 5.7 7.492 12.9\
66 7.492 20.848c0 3.276-.492 6.444-1.396 9.44a579 579 0 0 0 52.058-15.99zM159 163.725c-8.39 0-15 6.61-15 15s6.61 15 15 1\
5s15-6.61 15-15s-6.61-15-15-15m194 0c-8.39 0-15 6.61-15 15s6.61 15 15 15s15-6.61 15-15s-6.61-15-15-15m-31.78 6.184a454 4\
54 0 0 1-12.21 1.585c-2.643 9.64-4.27 19.926-4.8 30.808a510 510 0 0 0 23.265-2.752c-4.663-5.694-7.475-12.953-7.475-20.82\
5c0-3.05.43-6.005 1.22-8.816m-130.433.014a32.6 32.6 0 0 1 1.213 8.8c0 7.875-2.813 15.136-7.48 20.83a511 511 0 0 0 34.617\
 3.73c.32-6.48-3.405-30.475-3.405-30.475a457 457 0 0 1-24.945-2.886zm51.604 4.64l-8.644 6.897l13.88 83.265h16.75L275.4 1\
98.57c-11.192-6.3-22.285-14.618-33.01-24.007zM66.28 188.16c-15.22 63.397-26.077 137.993-43.05 211.542l-1.8 7.804l7.543 2\
.696a14846 14846 0 0 0 43.41 15.453a418 418 0 0 1 12.77-4.47c5.114-1.703 10.176-3.32 15.11-4.903c-17.488-6.054-36.565-12\
.83-57.777-20.403C58.5 324.755 69.37 253.65 83.47 194.134a614 614 0 0 1-17.19-5.974m379.44 0a614 614 0 0 1-17.19 5.975c1\
4.1 59.517 24.97 130.62 40.984 201.744c-21.212 7.57-40.29 14.348-57.776 20.402c4.933 1.582 9.995 3.2 15.108 4.904a418 41\
8 0 0 1 12.77 4.47c13.545-4.79 27.904-9.916 43.41-15.454l7.544-2.696l-1.8-7.804c-16.973-73.55-27.83-148.145-43.05-211.54\
zm-305.408 21.694c-2.188 15.23-3.312 31.277-3.312 47.87c0 48 .646 86.742 14.814 111.536c7.085 12.397 17.22 21.812 33.647\
 28.657c16.428 6.844 39.29 10.808 70.54 10.808s54.112-3.964 70.54-10.808c16.426-6.845 26.56-16.26 33.646-28.657C374.354 \
344.466 375 305.725 375 257.725c0-16.594-1.124-32.64-3.313-47.87c-27.274 6.046-54.568 9.943-81.87 11.71l-2.413 14.484c21\
.605 2.345 46.537-6.993 77.395-18.737l6.4 16.824c-7.816 2.975-15.448 5.92-22.948 8.63c4.365 3.607 7.7 8.663 7.7 14.958c0\
 8.2-5.652 14.307-11.88 17.834s-13.82 5.31-22.095 5.31s-15.868-1.784-22.096-5.31c-6.227-3.528-11.88-9.635-11.88-17.835c0\
-1.182.13-2.316.35-3.41a79 79 0 0 1-3.92-.416l-4.805 28.825h-47.25L227.57 253.9c-1.305.168-2.612.31-3.92.415c.22 1.094.3\
5 2.228.35 3.41c0 8.2-5.653 14.307-11.88 17.834c-6.23 3.526-13.822 5.31-22.097 5.31c-8.274 0-15.867-1.784-22.095-5.31c-6\
.228-3.528-11.88-9.635-11.88-17.835c0-6.295 3.335-11.35 7.7-14.96c-7.5-2.707-15.132-5.653-22.95-8.628l6.403-16.824c30.86\
 11.744 55.79 21.082 77.396 18.736l-2.414-14.485c-27.3-1.767-54.595-5.664-81.87-11.71zm-36.177 6.512c-.22.01-.53.215-.75\
4.254c-9.218 30.762-5.474 47.118.24 66.853l15.38 7.69v-62.618c-4.425-6.463-8.398-9.97-11.084-11.224c-1.486-.692-2.616-1.\
015-3.78-.954zm303.73 0c-1.165-.06-2.295.262-3.78.955c-2.687 1.254-6.66 4.762-11.085 11.225v62.618l15.38-7.69c5.715-19.7\
35 9.458-36.09.24-66.853c-.226-.04-.535-.243-.755-.254zM190.023 252.58c-5.52 0-10.413 1.38-13.224 2.973c-2.023 1.145-2.5\
4 1.945-2.68 2.172c.14.227.657 1.027 2.68 2.172c2.81 1.592 7.704 2.973 13.223 2.973s10.415-1.38 13.227-2.973c2.022-1.145\
 2.538-1.945 2.68-2.172c-.142-.227-.658-1.027-2.68-2.172c-2.812-1.592-7.707-2.972-13.227-2.972zm15.907 5.145c.055.09.07.\
11.07 0s-.015-.09-.07 0m-31.81 0c-.056-.09-.07-.11-.07 0s.014.09.07 0m147.857-5.144c-5.52 0-10.415 1.38-13.227 2.973c-2.\
022 1.145-2.538 1.945-2.68 2.172c.142.227.658 1.027 2.68 2.172c2.812 1.592 7.707 2.973 13.227 2.973s10.413-1.38 13.224-2\
.973c2.023-1.145 2.54-1.945 2.68-2.172c-.14-.227-.657-1.027-2.68-2.172c-2.81-1.592-7.704-2.972-13.223-2.972zm15.904 5.14\
5c.056.09.07.11.07 0s-.014-.09-.07 0m-31.81 0c-.055-.09-.07-.11-.07 0s.015.09.07 0m-91.07 32h18s.124 6.12 3.05 11.975c2.\
927 5.853 6.95 11.025 19.95 11.025s17.023-5.172 19.95-11.025s3.05-11.975 3.05-11.975h18s.124 9.88-4.95 20.026c-5.073 10.\
147-17.05 20.975-36.05 20.975s-30.977-10.828-36.05-20.974c-5.074-10.146-4.95-20.025-4.95-20.025zm41 53.178c21.138 0 42.2\
76 4.093 66.846 12.283l-5.692 17.078c-46.86-15.62-75.447-15.62-122.308 0l-5.692-17.078c24.57-8.19 45.708-12.283 66.846-1\
2.283m-94.244 62.674a30 30 0 0 1-1.297 1.53c-5.123 5.61-11.71 9.69-19.056 13.228c-14.692 7.073-32.843 12.024-50.558 17.9\
3c-17.716 5.904-34.85 12.754-46.82 22.064c-9.73 7.565-16.135 16.173-18.22 28.395H173.81c12.59-6.51 23.538-11.936 30.553-\
17.66c7.39-6.03 10.754-11.19 10.635-21.232l18-.215c.18 15.237-7.198 27.185-17.256 35.392a82 82 0 0 1-4.953 3.715h90.42a8\
2 82 0 0 1-4.954-3.715c-10.058-8.207-17.436-20.155-17.256-35.392l18 .215c-.12 10.042 3.246 15.203 10.635 21.232c7.015 5.\
724 17.962 11.15 30.553 17.66h148.007c-2.086-12.222-8.492-20.83-18.22-28.396c-11.97-9.31-29.105-16.16-46.82-22.066c-17.7\
16-5.905-35.867-10.856-50.56-17.93c-7.345-3.536-13.932-7.618-19.054-13.228a30 30 0 0 1-1.296-1.53c-5.047 3.394-10.633 6.\
395-16.783 8.958c-19.572 8.155-44.71 12.19-77.46 12.19s-57.888-4.035-77.46-12.19c-6.15-2.563-11.737-5.564-16.784-8.957z"\
/>',"battle-axe":'<path fill="currentColor" d="M240.094 19.594c-56.69.364-110.882 29.054-151.594 72.344c-53.428 56.81-81\
.948 137.907-61.03 210.093c16.33-8.797 32.757-15.987 48.936-21.374c-6.327-123.16 89.247-210.922 200.03-210.344c4.255-13.\
365 10.268-27.308 18.127-41.874c-16.323-5.43-32.736-8.36-48.97-8.782c-1.833-.047-3.67-.074-5.5-.062zM271.28 88.97c-97.55\
6 1.745-179.913 77.1-176.373 186.31c10.986-2.73 21.788-4.582 32.28-5.436c14.59-1.187 28.69-.463 41.783 2.437L278.312 162\
.94a114.8 114.8 0 0 1-9.344-38.75c-.716-11.256.14-22.983 2.592-35.22zm60.845 60.718l-16.875 16.875L345.75 197l16.813-16.\
813zm-37.125 23L175.625 292.063l44.625 44.562l119.313-119.313zm189.875 46.093c-14.466 7.808-28.318 13.807-41.594 18.064c\
.75 111.013-87.243 206.8-210.686 200.28c-5.39 16.104-12.552 32.462-21.313 48.72c72.19 20.922 153.313-7.6 210.126-61.03c5\
7.045-53.65 88.516-130.72 63.47-206.033zm-136 15.657L240.687 342.625c3.23 13.563 4.086 28.245 2.844 43.47c-.862 10.58-2.\
752 21.476-5.53 32.56c109.585 3.718 185.128-79.008 186.594-176.905c-12.342 2.506-24.16 3.403-35.5 2.688c-14.287-.9-27.69\
8-4.347-40.22-10M169.5 312.313L20.094 461.72V494H48.75l151.188-151.188z"/>',"bear-head":'<path fill="currentColor" d="M2\
20.41 35.389c-.584-.175-9.216 1.425-18.76 7.976c-8.948 6.143-18.914 15.31-27.283 25.137l.34.268c-6.134 7.797-13.129 16.8\
16-17.613 25.767c-4.485 8.951-6.294 17.19-3.989 24.71l-17.209 5.274c-4.144-13.518-.522-26.817 5.104-38.046c2.208-4.408 4\
.753-8.587 7.398-12.52C105.378 74.11 62.33 71.25 18 66.748v409.828a265 265 0 0 1 24.8-19.922l1.901-1.345l2.313-.254c24.0\
34-2.65 55.821-6.651 84.908-15.803c29.086-9.152 54.934-23.401 68.633-45.191l2.558-4.073l4.809-.134c91.21-2.547 140.126-1\
9.862 193.652-50.153c.126-.095.252-.199.377-.295c-6.874-.376-14.493-.65-22.334-.617c-20.444.086-42.1 3.08-51.367 8.973l-\
9.658-15.188c16.106-10.242 39.29-11.694 60.949-11.785c15.73-.066 30.683 1.026 40.254 1.797c6.938-7.739 13.533-16.503 19.\
18-25.514c5.066-8.086 9.33-16.386 12.537-24.177c-3.821-.55-7.395-1.642-10.633-3.258c-8.283-4.134-14.026-11.447-16.754-19\
.596c-3.827-11.432-2.087-24.798 5.268-35.777l-64.641-23.35l.277-6.598c.396-9.422-6.387-27.053-14.601-34.712c-21.568-20.1\
12-46.91-21.58-78.06-33.93l-3.554-1.408l-1.453-3.536c-10.662-25.924-17.06-44.024-23.47-55.5c-6.412-11.475-11.574-16.287-\
23.48-19.841zm-5.808 20.82l9.84 15.072c-29.07 18.978-29.771 34.937-31.23 51.65l-17.93-1.562c1.5-17.208 5.882-43.33 39.32\
-65.16M119.6 135.473l8.119 16.064c-42.266 21.357-60.741 47.237-65.88 70.451c14.366-11.279 29.7-17.184 50.218-16.46l15.23\
8.538l-7.834 13.08c-17.268 28.834-22.552 42.534-26.24 59.696c4.017-1.528 8.007-2.635 12.119-2.979c9.78-.818 19.142 2.28 \
29.105 7.746l9.5 5.211l-6.869 8.383c-9.978 12.178-13.966 20.02-15.224 27.56c-.477 2.856-.454 5.974-.198 9.333c2.711-2.79\
8 5.58-5.305 8.942-7.198c9.125-5.137 19.745-5.825 33.097-4.632l-1.601 17.927c-11.9-1.063-18.132-.162-22.666 2.391s-8.91 \
7.798-14.88 18.39l-11.05 19.614l-5.516-21.826c-3.535-13.99-5.842-25.216-3.882-36.961c1.486-8.91 5.434-17.37 12.002-26.74\
2c-3.422-1.103-6.376-1.5-9.258-1.258c-5.244.439-11.572 3.057-20.965 9.203l-17.365 11.361l3.572-20.441c4.283-24.513 7.539\
-40.242 23.588-69.49c-14.037 2.56-23.415 10.322-37.408 25.492l-13.442 14.57l-2.12-19.709c-3.829-35.558 16.816-78.954 76.\
898-109.314m143.707 26.976c17.788 7.852 39.24 14.301 56.859 16.617l3.707 17.616c-3.852.81-7.24.644-10.861.07c-1.363 9.02\
6-9.537 15.736-18.74 15.736c-10.089 0-18.946-8.06-18.946-18.396c0-2.45.511-4.766 1.404-6.883c-8.85-3.702-23.717-6.978-28\
.798-14.723c5.796-2.514 14.755-10.553 15.375-10.037M443.633 225.4c-3.758 6.287-4.294 13.381-2.438 18.928c1.396 4.17 3.94\
1 7.317 7.721 9.203c2.142 1.07 4.803 1.797 8.147 1.823c.303-1.51.546-2.968.707-4.348c-.926-6.793-6.555-16.61-14.137-25.6\
06"/>',"black-knight-helm":'<path fill="currentColor" d="M256 16c-36.446 0-73.264 13.433-139.97 40h279.94C329.263 29.433\
 292.445 16 256 16M95.344 72L64 448c56 28 112 31.5 168 31.938V240H112v-48h288v48H280v239.938C336 479.5 392 476 448 448L4\
16.656 72zm64.875 88a8 8 0 0 1 7.78 8a8 8 0 0 1-16 0a8 8 0 0 1 8.22-8m48 0a8 8 0 0 1 7.78 8a8 8 0 0 1-16 0a8 8 0 0 1 8.2\
2-8m48 0a8 8 0 0 1 7.78 8a8 8 0 0 1-16 0a8 8 0 0 1 8.22-8m48 0a8 8 0 0 1 7.78 8a8 8 0 0 1-16 0a8 8 0 0 1 8.22-8m48 0a8 8\
 0 0 1 7.78 8a8 8 0 0 1-16 0a8 8 0 0 1 8.22-8M248 240v240q4 .002 8 0c4-.002 5.333.002 8 0V240zm-120 48h16v16h-16zm32 0h1\
6v16h-16zm32 0h16v16h-16zm112 0h16v16h-16zm32 0h16v16h-16zm32 0h16v16h-16zm-240 32h16v16h-16zm32 0h16v16h-16zm32 0h16v16\
h-16zm112 0h16v16h-16zm32 0h16v16h-16zm32 0h16v16h-16zm-240 32h16v16h-16zm32 0h16v16h-16zm32 0h16v16h-16zm112 0h16v16h-1\
6zm32 0h16v16h-16zm32 0h16v16h-16z"/>',"boar":'<path fill="currentColor" d="m244.3 66.3l11.5 25.2l-36.4-13.9l3.4 21.5l-1\
90.66 122l-10.27 125.1l18.23-1.9C77.07 386.1 47.94 462 47.94 462h32.17l30.79-63.1s-41.49-73.4-7.8-124.9c-3.69 81 43.7 11\
7.1 43.7 117.1l35.3-9.4l-2 17.1l59-16.9s-66.8-57.8-36.5-128.1l15.3-9c-16.2 119 72 114.5 91.6 217.2h26.1l-51.5-223.9l17.7\
 10s13.1 37.7 23.3 66.9c7 20 26.2 33.2 47.4 32.6l29.3-.9c11.8-8.9 16.4-18 17-26.4c.3-5-.6-9.6-2-13.4c-7.5 10.7-21.3 23.5\
-44.5 24.3l-.5-16.7c28.4-.9 36.7-27.4 36.7-27.4c.9-2.9 3.3-5 6.3-5.7c2.9-.6 6 .5 8 2.8c0 0 14 16.4 12.6 37.2c-.5 7.7-3 1\
6.1-9.2 24.5l18.9-.6l45-48c-69.5-46.6-55-96.4-43.9-146.8l-63.7-26.6c2.1 20.1 1.9 36.9 1.9 36.9l-16.7-.2s.6-39.5-7.7-68.1\
c-2.3-7.9-5-15.2-9.1-19.7c-44.2 33.7-31.6 97.8-31.6 97.8l-16.3 3.1s-7.7-41.4 9.7-78.9zm231.7 0l-55.7 46.9l33.6 18.6zM346\
.4 209.4s9.7.2 19.5 4.8c9.7 4.5 19.6 13.3 19.8 30.3c-53.7 4.1-39.3-35.1-39.3-35.1m10.9 171.1l17.8 81h28.2l-7.6-77.1z"/>',
"bowman":'<path fill="currentColor" d="m281.28 15.28l-4.655 7.5l-56.28 90.44c-7.312-18.505-21.67-30.9-37.126-30.44c-.66.\
02-1.308.06-1.97.126c-21.174 2.14-35.927 27.865-32.938 57.47c1.005 9.948 3.91 19.074 8.094 26.718c-44.558 1.188-76.495 1\
1.61-92.812 38.25c20.32 19.086 59.816 22.993 91.844 18.625l4.843 3.124l.126.094l18.906 51.375l-52.78 212.718h34.156l61.1\
25-168.905L332 491.28h33.563L261.438 292.19l97.156 62.53c-.08.262-.17.52-.25.782c.173-.202.328-.422.5-.625l6.937 4.47l9 \
5.78l4.533-9.656c32.03-68.4 40.24-134.49 25.843-192.064l23.938-4.812l6.187 23.812l55.408-46.656l-73.875-24.313l7.562 29.\
032l-24.563 4.968C381.796 93.172 343.996 49.38 289.033 19.5l-7.75-4.22zm3.408 29.907c31.818 30.565 54.66 66.986 69.093 1\
06.094l-136.686 21.25c5.196-8.662 8.24-19.857 8.28-32.06l59.314-95.282zm77.5 132.688c13.773 51.64 13.89 106.532 1.562 15\
7.906l-113.625-73.124l-4.125-61.72l116.188-23.06z"/>',"brute":'<path fill="currentColor" d="M448 36c-29.4 44.05-63.2 65.\
7-126.3 64.8A79.99 75.99 0 0 0 256 68.01a79.99 75.99 0 0 0-65.8 32.79c-63 .9-96.85-20.77-126.2-64.8c-30.29 45.43 21.04 1\
10.9 112.2 112.4a79.99 75.99 0 0 0 8.1 29.2C44.84 197.1 16.82 388.1 32 464h80c0-48 16-112 64-144l-16 144c0 16 64 16 64 0\
c0-32 16-64 32-64s32 32 32 64c0 16 64 16 64 0l-16-144c48 32 64 96 64 144h80c15.2-75.9-12.8-267-152.4-286.4a79.99 75.99 0\
 0 0 8.2-29.2C426.9 146.9 478.3 81.44 448 36m-256 87.8c13.5 15.7 27.2 31.3 48 40.2c0 0-22.9 15.7-32 8.7c-10.1-7.9-16-48.\
9-16-48.9m128 0s-5.9 41-16 48.9c-9.1 7-32-8.7-32-8.7c20.8-8.9 34.5-24.5 48-40.2"/>',"camel":'<path fill="currentColor" d\
="M420.8 26.91c-11.4.76-23.7 4.65-33.6 10.29c-5.3-4.86-13.5-10.52-19.3-6.11c-12.5 9.46-2.4 20.76 6.8 27.94c5.5 35.86 20.\
7 93.17-9.8 105.97C317 183.1 308.4 36.14 241 37.94c-40.4 1.08-22.6 59.65-62.6 61.65c-29.5 1.51-27.3-54.51-51.9-55.36c-25\
.9-.9-44.62 18.9-57.71 86.97c-25.63-.1-35.73 20.1-47.42 59.2c-11.686 39-3 115.6 1.2 162.4l7.87-76.3c2.43 12 6.19 24.1 11\
.91 36.7c3.91 18.7 5.44 37.4 5.81 56c-8.2 10.2-8.8 26.2-.42 35.5c-.92 26.8-2.67 53.5-1.68 80.3c34.48.5 66.04-1 99.54 0c1\
.8-11.9-14.9-20.4-34.3-30.3c.3-13.7.2-30.5 0-47.5c8.8-10.2 9-28.1-.2-36.8c.1-21.3.8-38.6 3.3-43.9c8-17.1 20.6-31.9 29.1-\
47.2c28.7 5.3 59.7 2.9 91.9-4.7l.7 85.5c-7.7 11.3-8 27.7.3 37.8c4.7 29 .6 58.1.8 87.1h58c2.3-15-22.5-23.1-34.6-30.1c0-22\
.1-3.9-38.8-.4-60.3c5-9.9 5.3-21.5.4-30.8c.9-33 3.3-66 10.7-99c1.6-.6 7.9-3.7 9.3-5.3l10.9 98.4c-5.6 11.9-4.4 27.3 4 36.\
7c6.6 30.1 4.5 59.5 7.9 89.6l61.2.8c.3-12.3-29.1-20-40.3-25.5c-6.4-21.4-5.7-43.1-6.7-64.9c8-12.1 7.6-28.9-1.1-39.5c.5-38\
.3 5.5-76.8 18.4-114.6c106.6-5.9 96.2-72 99.3-133.2c1.4-27.24 55.5 1.7 60-11.61c2.4-6.92 3.6-13.89 0-21.84c-8.6-19.29-23\
.9-20.32-36.7-20.63c-12.3-7.36-22.6-25.96-35.5-26.31zm6.7 19.58c4.9 2.64 3.8 7.47 2.7 10.11c-6.6 1.96-16.3-1.08-20.8-4.5\
9c3.9-2.99 12.2-5.39 18.1-5.52M80.6 302.3c3.05 7.8 5.74 15.6 7.35 23.2c3.22 15.3 4.91 30.7 5.72 46.2c-7.48 10.3-7.78 26.\
1.59 35c-.25 21.6-1.3 43.2-1.52 64.7c-4.54-7.5-12.92-14-24.94-17.1c.16-14.4-.44-32.4-1.08-50.6c6.91-10.2 7.01-25.6-1.11-\
34.3c-.67-27-.34-49.4 3.78-54.1c3.95-4.5 7.67-8.8 11.21-13"/>',"cavalry":'<path fill="currentColor" d="M258.962 29.14c-3\
.21.063-6.68 1.158-10.303 3.4c-5.798 3.584-11.47 10.14-14.872 18.715c-3.4 8.575-3.767 17.236-2.004 23.82c1.763 6.585 5.2\
48 10.765 9.83 12.583s9.986 1.165 15.784-2.42c5.797-3.586 11.467-10.143 14.87-18.717c3.4-8.573 3.767-17.235 2.005-23.82c\
-1.763-6.584-5.25-10.764-9.832-12.58a14 14 0 0 0-5.478-.98zm83.428 36.012c-8.823 13.437-17.545 27.577-36.268 45.2l-1.615\
 1.52l-2.137.596c-9.165 2.554-19 3.7-28.863 4.48c-.54 5.822-1.76 11.47-3.492 16.946c14.814.187 28.827-.778 41.297-4.62c1\
8.26-17.188 36.623-35.375 44.685-56.7zm-133.135 31.58q-.258-.001-.527.02c-1.248.117-2.846.825-5.022 2.126c-11.898 12.29-\
14.007 33.196-.867 57.082c5.73 10.42 18.094 18.277 33.66 23.58c13.165 4.485 28.138 7.013 41.808 8.51l3.71-13.443c-6.24-1\
.808-14.008-3.65-22.142-6.082c-11.813-3.53-24.576-8.437-34.355-18.432l-.343-.35l-.303-.388c-5.047-6.43-5.557-13.842-5.6-\
22.496c-.037-7.045.813-15.254 2.02-24.023c-3.345-2.203-6.258-4.21-8.39-5.088c-1.395-.575-2.445-1.008-3.65-1.018zm29.242 \
12.676c-.806 6.653-1.25 12.573-1.226 17.36c.035 6.717 1.526 10.814 1.69 11.21c1.988 1.936 4.304 3.67 6.87 5.24c4.536-8.5\
2 8.03-16.96 9.363-25.23zm202.955 36.5c-38.698.407-97.748 25.527-127.31 46.75l21.93 26.664c23.08-25.157 50.67-42.282 78.\
29-49.248c28.02-7.068 56.45-3.25 78.33 13.597c1.784-1.8 2.504-3.56 2.694-5.432c.305-3.01-.998-7.446-4.865-12.283c-7.734-\
9.675-24.947-19.342-45.388-20.008q-1.805-.059-3.68-.04zm-259.16 8.734c-6.568 16.39-10.208 33.35-7.805 47.883c2.263 13.10\
4 8.145 17.46 18.125 21.94c9.99 4.483 23.807 7.117 36.907 14.036l6.466 3.417l-2.022 7.03c-5.67 19.72-14.65 38.776-28.312\
 56.41c8.66 10.85 24.016 19.95 40.84 29.016l6.138-10.893l-17.434-29.078l4.14-4.914c10.787-12.804 16.836-38.882 20.882-55\
.754c-7.692-7.7-25.79-16.08-42.803-28.55l-6.36-4.66l3.784-6.917c.52-.952 1.076-1.906 1.62-2.86c-12.188-5.97-22.86-14.237\
-29.39-26.11a97 97 0 0 1-4.778-9.995zm260.135 29.922c-7.587-.093-15.517.908-23.664 2.963c-26.07 6.576-53.767 24.346-75.9\
86 51.377l-6.952 8.457l-33.34-40.54c-1.77.288-3.426.55-5.21.842c9.908 16.11 16.95 31.17 25.693 40.888c5.715 6.352 11.743\
 10.584 20.38 12.742c8.025 2.006 18.66 2.104 33.263-1.126c-2.695-7.855-2.26-16.004-.318-23.077c2.52-9.172 7.08-17.28 10.\
78-24.534l16.035 8.184c-2.167 4.244-4.322 8.392-6.112 12.324c5.102-.272 13.1-.745 20.61-1.246c8.984-.6 14.34-.982 17.38-\
1.197c1.703-3.57 3.562-6.718 5.905-9.497c3.513-4.17 8.686-7.383 14.256-8.108a28.4 28.4 0 0 1 4.13-.234c6.8.114 13.423 2.\
692 21.293 6.686c1.867-6.108 3.71-12.142 5.54-18.045c-12.05-11.18-27.044-16.652-43.683-16.856zM277.92 210.86c-4.448.743-\
8.952 1.51-13.448 2.27c5.022 3.758 9.534 8.032 13.05 13.293l2.204 3.297l-.948 3.852c-3.357 13.658-7.853 41.85-21.802 62.\
15l16.474 27.48l-14.802 26.26c6.94-1.8 13.538-4.246 19.607-7.447l11-5.8l2.074 12.26c5.978 35.36-13.102 68.48-22.475 99.2\
94c6.508 9.05 12.247 14.98 17.275 20.388c4.097 4.407 8.004 9.006 10.654 14.683h28.254c-1.863-9.857-5.227-15.497-17.834-2\
6.75l-5.578-4.98l3.87-6.396c15.287-25.248 24.903-82.92 28.925-111.46l.92-6.526l6.503-1.092c10.253-1.72 16.833-5.857 22.1\
62-11.826s9.233-14.076 12.258-23.29c1.334-4.067 2.448-8.31 3.478-12.62c-16.163 3.494-29.45 3.68-40.754.855c-12.36-3.088-\
21.957-9.893-29.4-18.164c-12.948-14.39-20.65-32.733-31.665-49.73zm-108.337 19.524c-14.047 2.79-27.408 5.57-39.43 8.29c-1\
2.594 4.275-20.655 10.807-26.92 19.765c-6.32 9.03-10.644 20.798-14.083 34.75c-6.85 27.778-10.026 63.737-23.073 100.858l-\
17.465 65.434c3.948 3.74 7.722 6.273 11.717 9.855c3.488 3.13 6.69 7.757 8.58 13.504h23.447c.593-9.5-2.71-19.834-10.856-2\
6.5l-5.18-4.235l26.142-62.953l5.35-.537c21.24-2.133 40.548-26.11 51.19-40.262l3.75-4.982l5.982 1.758c22.6 6.637 49.11 10\
.156 73.326 7.377c-21.107-11.086-43.545-22.54-55.405-43.017l-3.175-5.483l4.09-4.84c12.58-14.873 20.877-30.868 26.6-47.8c\
-8.712-3.39-18.953-6.002-28.93-10.48c-5.508-2.472-10.967-5.897-15.657-10.5zm288.38.46a3 3 0 0 0-.493.02c-1.118.146-1.406\
.185-2.817 1.858c-1.352 1.604-3.214 4.944-5.216 9.785c-1.614 5.982-.063 10.297 4.242 15.903c2.565 3.34 6.158 6.746 10.16\
 10.117c4.106-10.06 7.79-20.716 11.25-31.467c-9.026-4.414-14.86-6.17-17.128-6.217zm-340.25 13.26c-.02 0-.32.076-.358.08c\
.37.02.43-.086.36-.08zm313.353 4.83c-4.126.288-5.917.422-12.262.845c-10.82.72-21.303 1.44-26.12 1.497c.313 2.1 1.08 4.12\
7 2.41 6.265l.532.854l.33.95c.627 1.807 1.2 3.502 1.744 5.15c2.49 4.435 9.938 11.22 20.264 16.535c10.333 5.317 23.014 9.\
548 34.29 11.682a162 162 0 0 0 3.876-7.19c-5.863-4.615-11.877-9.832-16.727-16.148c-4.34-5.652-7.67-12.72-8.337-20.44m-34\
7.57 7.306c-5.687 2.507-11.285 5.163-16.114 7.74c-6.134 3.273-10.633 6.54-12.37 8.03c-4.556 15.79-6.52 30.088-11.78 44.8\
84c-4.72 13.276-12.487 26.58-26.66 40.11c11.624 10 23.234 16.21 37.47 15.316c8.202-29.22 11.38-58.08 17.63-83.44c2.888-1\
1.71 6.472-22.743 11.825-32.64zm320.41 37.61c.224 5.742-.135 11.87-.944 19.608c-.05 6.863 3.644 11.33 9.248 12.71c5.623 \
1.388 14.58-.295 24.822-12.622l.204-.244l.22-.23a82 82 0 0 0 3.836-4.324c-10.776-2.654-21.76-6.668-31.562-11.71a138 138 \
0 0 1-5.825-3.19zm-27.463 33.017c-6.36 6.718-14.816 11.936-25.082 14.857c-.01.077-.026.17-.037.248l15.336 17.203l-8.665 \
25.655l-14.53 3.216c-1.706 8.07-3.678 16.264-5.95 24.278c.423.08.85.17 1.27.246c10.442 1.892 19.172 1.915 26.915-1.684c1\
7.515-18.86 28.118-31.565 31.95-53.44c-1.87-7.903-10.127-20.008-19.666-29.138c-.512-.49-1.026-.967-1.54-1.44zm-210.993 4\
2.66c-5.333 6.792-12.013 14.51-20.16 21.164c16.307 31.444 34.568 62.892 57.48 92.173h26.753c-28.96-35.58-47.84-75.123-64\
.073-113.336z"/>',"cowled":'<path fill="currentColor" d="M254.1 18.63c-81.4 0-231.43 155.97-171.63 300.77c8 25.3 27.83 5\
0.4 49.13 77.1c24.4 30.6 51.6 63.2 68.7 96.9h20.5c-18.1-39.8-48.5-75.9-74.6-108.6c-27.4-34.3-48.73-65.2-48.73-87.9c.1-9.\
1 2.23-18.1 5.53-26.3c23-61.4 114-119.7 148.5-135l3.6-2l3.9 1.3c60.9 20.9 129.3 66.7 154 135.7c4.1 11.7 5.9 18 5.6 27.3c\
-.5 15.8-24.5 54.7-55 88.7c-29.1 32.4-62.4 67.7-80 106.7h20.5c16.8-32.2 46.2-64 73.3-94.2c23.2-25.6 45.3-50 54.9-74.8c52\
.9-124-99.2-305.67-178.2-305.67m.8 135.47c-38.7 21.5-85.1 52.2-113.7 88.2c9.7 83 59 146.1 118.3 146.1c59.2 0 108.3-62.7 \
118.2-145.3c-28.9-42.1-78-72.9-122.8-89m-58.3 83h2.4c13.1.1 26.1 2.7 39.1 7.4c-16.8 40.6-59 42-78.1 0c12.2-4.8 24.4-7.2 \
36.6-7.4m124.9 0c13-.1 26 2.3 39.1 7.4c-19.2 42-61.3 40.6-78.2 0c13.1-4.7 26.1-7.3 39.1-7.4"/>',"crossbow":'<path fill="\
currentColor" d="m89.594 18.094l-10.75 10.75l.03.03l27.532 333.563l-83.03 92.938l33.25 33.25l90.155-80.563l336.19 24.907\
l.186.186l.156-.156h.032v-.03l10.562-10.564c-1.676-1.676-3.122-3.437-4.687-5.156c-21.332-25.55-25.416-63.24-35.47-109.12\
5c-8.323-37.99-21.225-81.042-53.094-125.03l-38.062 50.81c.005.008-.005.026 0 .032c28.988 36.074 46.027 67.766 59.72 96.2\
5c15.017 31.247 26.122 59 44.467 83.688L165.314 391.5L337.53 237.594l64.376-85.97l-41.53-41.53l-85.907 64.312L122.81 344\
.094L98.156 45.25c24.68 18.33 52.425 29.426 83.656 44.438c28.49 13.693 60.2 30.72 96.282 59.718l50.812-38.062c-43.99-31.\
86-87.04-44.736-125.03-53.063C157.987 48.224 120.3 44.113 94.75 22.78c-1.72-1.564-3.48-3.01-5.156-4.686m317.03.312c-3.38\
5.028-6.862.406-10.28.97c-4.558.75-8.992 1.837-12.813 3.093c-3.82 1.254-6.776 2.302-9.717 4.624a7.18 7.18 0 0 0-2.72 6.1\
87l5.032 62.345a7.18 7.18 0 0 0 2.063 4.53l33.656 33.626a7.18 7.18 0 0 0 4.5 2.095l62.344 5.03a7.18 7.18 0 0 0 6.218-2.7\
18c2.335-2.944 3.367-5.895 4.625-9.718c1.26-3.824 2.343-8.255 3.095-12.814c.752-4.56 1.18-9.198.875-13.625c-.305-4.425-1\
.012-8.99-4.844-12.81L422.78 23.343c-3.822-3.824-8.384-4.54-12.81-4.844a44 44 0 0 0-3.345-.094zm.126 14.375a30 30 0 0 1 \
2.25.064c2.404.165 3.74.915 3.72.78l65.655 65.657c-.138-.023.616 1.318.78 3.72c.19 2.746-.062 6.526-.686 10.313c-.626 3.\
786-1.595 7.62-2.595 10.656c-.412 1.25-.524 1.272-.938 2.186l-54.78-4.375l-29.938-29.936l-4.376-54.813c.913-.41.94-.495 \
2.187-.905c3.037-.998 6.872-1.97 10.658-2.594c2.84-.466 5.662-.728 8.062-.75zm-47.97 120.44l-18.936 31.593l-204.5 204.46\
8l-8.844-.655l-1.188-14.563l201.875-201.906l31.594-18.937z"/>',"death-skull":'<path fill="currentColor" d="M255.997 16.0\
04c-120 0-239.997 60-239.997 149.998C16 226.002 61 256 61 316c0 45-15 45-15 75c0 14.998 48.01 32.002 89.998 44.998v60h23\
9.997v-60s90.567-27.957 90-45c-.933-27.947-15-30-15-74.998c0-30 45.642-91.42 44.998-149.998c0-90-119.998-149.998-239.996\
-149.998m-90 179.997c33.137 0 60 26.864 60 60s-26.863 60-60 60C132.863 316 106 289.136 106 256s26.862-60 59.998-60zm179.\
998 0c33.136 0 60 26.864 60 60s-26.864 60-60 60s-60-26.864-60-60s26.864-60 60-60m-89.998 105c15 0 45 60 45 75c0 29.998 0\
 29.998-15 29.998h-60c-15 0-15 0-15-30c0-15 30-74.998 45-74.998"/>',"devil-mask":'<path fill="currentColor" d="M86.55 31\
.4C58.98 60.64 45.4 99.1 47 136c1.88 43.1 23.9 83.8 69 106.3l5 2.5v5.6c0 45 23.1 100.1 52.5 145.2c14.6 22.5 30.8 42.6 46\
 57.8c13.9 13.8 27.1 23.2 36.5 27.2c9.4-4 22.5-13.4 36.4-27.3c15.2-15.2 31.4-35.3 46.1-57.8c29.3-45.1 52.5-100.1 52.5-14\
5.1v-5.6l5-2.5c45.1-22.5 67.1-63.2 69-106.3c1.6-36.9-12-75.36-39.5-104.6c.9 28.55 2.9 50.9-.6 70.6c-4.5 24.4-19.5 43.8-5\
2.9 60.5l-4.9 2.4l-4.5-3.3c-2.1-1.6-4.2-3-6.3-4.5c-3.3 7-7.9 13.6-13.9 19.7c-11.2 11.1-27.4 10.9-39.7 6c-12.3-5-23.7-14.\
4-23.7-28.4v-3.7l2.6-2.7c6-6 10.7-11.2 14.6-16.2c-26.3-5.7-54-5.7-80.4 0c3.9 5 8.6 10.2 14.6 16.2l2.6 2.7v3.7c0 14-11.4 \
23.4-23.7 28.4c-12.3 4.9-28.5 5.1-39.7-6c-6-6.1-10.6-12.7-13.9-19.7q-3.15 2.1-6.3 4.5l-4.5 3.3l-4.9-2.4c-33.4-16.7-48.42\
-36.1-52.85-60.5c-3.58-19.7-1.54-42.05-.6-70.6m88.15 52.71C171 94.26 168 104.9 167 115.3c-1.9 18.2 1.5 34.9 15.4 48.7c4.\
8 4.9 12.6 5.1 20.3 2c5.6-2.2 9.6-6.3 11.3-9.2c-14.1-14.7-22.4-27.1-28.3-40.9c-4-9.3-7.3-19.9-11-31.79m162.6 0c-3.7 11.8\
6-7 22.49-11 31.79c-5.9 13.8-14.2 26.2-28.3 40.9c1.7 2.9 5.7 7 11.3 9.2c7.7 3.1 15.5 2.9 20.3-2c13.9-13.8 17.3-30.5 15.4\
-48.7c-1-10.4-4-21.04-7.7-31.19M157.2 192.6l10.9 21.8c11.1 22.2 31.3 45.3 53.3 61.7l-21.8-54.4l16.8-6.6l30.7 76.8l1.9.9v\
.9h14v-.9l1.9-.9l30.7-76.8l16.8 6.6l-21.8 54.4c22-16.4 42.2-39.5 53.3-61.7l10.9-21.8l22.2 88.7v1.1c0 6.2-2.6 12.1-6.3 16\
.4c-3.8 4.4-8.6 7.5-13.9 10c-10.5 5-23.3 7.5-36.1 8.6c-2.1.2-4.1.3-6.1.4l-17 33.9c9.7-3.6 21.1-8.1 35.1-13.7l12.3-4.9v13\
.3c0 20.5-13.6 41.3-30.6 58.4c-17.1 17-37.9 30.6-58.4 30.6s-41.3-13.6-58.4-30.6c-17-17.1-30.6-37.9-30.6-58.4v-13.3l12.3 \
4.9c14 5.6 25.4 10.1 35.1 13.7l-17-33.9c-2-.1-4-.2-6.1-.4c-12.8-1.1-25.6-3.6-36.1-8.6c-5.3-2.5-10.1-5.6-13.9-10c-3.7-4.3\
-6.3-10.2-6.3-16.4v-1.1zm6.3 49l-10.4 41.5c.1 1.3.5 2.5 1.8 3.9c1.5 1.8 4.2 3.8 7.9 5.5c7.5 3.5 18.7 6 29.9 6.9c10.8.9 2\
1.5.5 29.3-.9c-22.5-14.2-43.4-34.6-58.5-56.9m185 0c-15.1 22.3-36 42.7-58.5 56.9c7.8 1.4 18.5 1.8 29.3.9c11.2-.9 22.4-3.4\
 29.9-6.9c3.7-1.7 6.4-3.7 7.9-5.5c1.3-1.4 1.7-2.6 1.8-3.9zm-106.4 70.1l-22 11l35.9 71.9l35.9-71.9l-22-11zm-53.3 49.4c4.3\
 10 12 21.3 21.6 30.9c11.3 11.3 25 20.1 36 23.6l-20.6-41.1c-10.6-3.1-22.5-7.6-37-13.4m134.4 0c-14.5 5.8-26.4 10.3-37 13.\
4l-20.6 41.1c11-3.5 24.7-12.3 36-23.6c9.6-9.6 17.3-20.9 21.6-30.9"/>',"diamonds":'<path fill="currentColor" d="M431.76 2\
56c-69 42.24-137.27 126.89-175.76 224.78C217.51 382.89 149.25 298.24 80.24 256c69-42.24 137.27-126.89 175.76-224.78C294.\
49 129.11 362.75 213.76 431.76 256"/>',"dodging":'<path fill="currentColor" d="M396.082 17.326c-.166-.025-1.922.108-4.97\
7.108c-21.975 0-42.158 18.904-49.437 46.595l75.713 12.61l-78.526 13.085c.564 16.248 5.55 30.99 13.062 42.367l54.39 9.603\
l-41.277 7.29l.484.607l-15.91 2.47c-15.262 2.366-25.866 9.63-34.46 21.165c-2.534 3.4-4.848 7.198-6.962 11.328l90.798 13.\
2l-100.976 14.684a198 198 0 0 0-1.627 6.874c-1.662 7.613-2.953 15.622-3.982 23.854l115.275 14.107l-117.81 14.418c-.525 9\
.083-.84 18.236-1.022 27.31l114.07 16.407l-113.304 16.3h40.826l2.144 32.532l82.026 11.38l-80.54 11.173l2.512 38.14l75.58\
2 10.897l-74.158 10.69l2.938 44.59h96.306l11.875-159.403h43.983c-.228-36.033-1.914-77.32-10.137-111.194c-4.462-18.384-10\
.84-34.42-19.314-46.063c-8.472-11.642-18.583-18.958-32.248-21.53l-15.59-2.933l10.124-12.213c10.435-12.587 17.49-30.688 1\
7.49-51.127c0-37.056-22.084-66.04-47.127-69.295l-.106-.013l-.108-.016zm-53.535 5.055L16.785 45.968l304.93 22.082c3.073-1\
7.672 10.43-33.57 20.832-45.67zm-22.402 62.114L16.783 106.46l312.28 22.612c-5.686-12.618-8.96-27.047-8.96-42.422c0-.722.\
027-1.437.042-2.156zm-2.612 60.688L16.783 166.96l269.96 19.546c3.583-8.906 7.975-17.144 13.415-24.445c4.868-6.532 10.676\
-12.254 17.375-16.878m-37.79 63.228l-262.96 19.04L273.19 246.02c1.18-10.497 2.77-20.808 4.927-30.69q.764-3.494 1.625-6.9\
18zm-8.327 57.803L16.783 284.65l253.225 18.336c.18-12.057.585-24.438 1.408-36.773zm-1.562 60.605l-253.07 18.325l297.22 2\
1.52l-1.072-16.267H269.86v-9.343c0-4.62-.01-9.38-.006-14.235m45.294 57.22L16.783 405.64l301.227 21.81l-2.862-43.413zm3.9\
7 60.202L16.782 466.13l305.233 22.102l-2.9-43.992z"/>',"donkey":'<path fill="currentColor" d="M363.426 18.516s-43.17 34.\
89-62 89.74c-7.55 22.02-12.52 43.05-14.77 60.69c-25 5.23-70.76 33.85-70.76 33.85l-35-3.79l12.08 18.29l-36.08 5.71l15.83 \
14.89l-30.37-1.35l3.37 12.82l-27-.68l2.7 20.798l-23.63-4.548l2.7 23.62l-18.9-3.77l-.67 19.288l-29.7-4.72l2.7 22.27L18 33\
2.085V494h178.46l67.597-115.734l-36-45.782l12.63-9.82l44.43 56.53c4.5 4.47 9.25 8.63 12.5 10c17.69 7.47 53.25 8.35 69.69\
 18.21c9.25 5.52 20.38 26.832 30.52 30.522c1.76.516 3.595.742 5.43.67c8.88 0 22.65-3.112 22.65-3.112l12.49 12.16l11.66-1\
0l-30.59-31.32l11.44-11.19l32.38 33.09l2.19-1.548s9.76-54.132 3.2-70.512c-7.79-19.47-45.732-43.81-57.232-61.35c-9.47-14.\
4-16.998-49.51-27.468-63.18c-10.17-13.32-31.17-33.618-52.17-47.618c8.99-15.24 17.91-34.76 25.41-56.62c18.83-54.88 6.21-1\
08.88 6.21-108.88zm65.79 21.7s-22 11.37-45.94 33.8a214 214 0 0 1-10.92 58.61a354.6 354.6 0 0 1-19.66 46.71c3.28 2.51 6.4\
7 5.1 9.58 7.71a357.6 357.6 0 0 0 32.94-43.892c31.32-48.77 34-102.94 34-102.94zm-86.43 214.01c13.597 0 20.403 16.437 10.\
79 26.05s-26.05 2.805-26.05-10.792c0-8.427 6.833-15.26 15.26-15.26zm106.98 101.92c2.69 0 4.88 7 4.88 15.7s-2.19 15.7-4.8\
8 15.7s-4.88-7.03-4.88-15.7s2.19-15.7 4.88-15.7"/>',"dragon-head":'<path fill="currentColor" d="M200.947 18.686c-6.98.08\
7-14.64.774-22.85 1.9c27.57 20.468 51.098 45.25 67.594 70.527c1.66 0 3.312.012 4.958.047c18.066.39 35.487 2.906 53.217 7\
.2c-15.695-28.457-29.935-50.19-47.45-63.22c-13.817-10.278-30.063-16.168-52.52-16.454q-1.45-.02-2.948 0zm-91.66 22.96q-1.\
094-.002-2.195.022c-14.045.31-29.36 3.92-46.86 11.13c56.18 18.807 106.985 50.468 133.907 83.585c18.377-5.13 29.44-14.72 \
36.454-28.817C195.84 78.18 168.118 56.19 140.65 46.96c-10.168-3.418-20.433-5.306-31.363-5.315zm-.203 52.786c-39.42 6.758\
-74.73 31.854-87.822 74.19v322.345h212.73C100.352 442.58 61.19 206.49 187.115 230.104c5.838-14.164 9.92-28.027 11.018-41\
.465l18.627 1.522c-1.684 20.592-8.828 40.49-18.033 59.943c-.732 2.035-1.472 4.12-2.186 6.063c32.842 85.24 113.77 160.69 \
169.495 168.197c.915.033 1.905-.002 2.953-.09c17.016 1.035 35.86-4.222 52.21-22.304l7.984-8.83l-10.473-5.658c-6.507-3.51\
5-14.29-7.094-18.167-10.925c-1.938-1.916-2.793-3.47-3.074-5.194c-.282-1.725-.13-4.227 2.23-8.578l10.673-19.656l-21.484 6\
.222c-6.304 1.825-17.305-3.032-23.224-10.71c-2.96-3.84-4.408-7.907-4.387-10.843c.02-2.938.72-5.125 4.747-8.05l19.453-14.\
125l-23.884-2.72c-9.974-1.137-16.37-6.658-19.17-12.294c-2.802-5.634-2.312-10.084 1.375-13.31l12.204-10.677l-15.358-5.205\
c-6.717-2.276-10.296-7.555-10.357-10.633c-.028-1.373.238-2.666 1.843-4.476c10.93-2.39 21.258-.45 28.088 6.374c6.154 6.14\
6 8.35 15.128 6.977 24.832c8.55-2.254 16.985-1.616 24.112 2.494c9.34 5.387 14.647 15.692 15.67 27.965c15.212-10.132 32.1\
52-12.725 45.262-5.164c15.467 8.92 21.36 29.513 16.805 51.75c23.992-33.355 34.588-75.717 5.617-120.43c-46.726-4.442-81.6\
93-30.676-93.293-67.64c-5.026-16.016-21.284-28.67-42-37.904l-.08.217c-29.74-10.823-55.575-17.35-82.604-18.733l.08.155c-2\
.294-.093-4.56-.16-6.762-.172c-9.537 22.874-28.662 39.9-57.436 46.054l-5.906 1.262l-3.576-4.864c-14.216-19.33-41.23-40.4\
52-74.002-58.074zm156.215 65.26c27.927-.073 44.874 11.617 42.09 44.45c-35.844 3.39-51.933-16.683-63.074-42.632c7.507-1.1\
55 14.538-1.8 20.983-1.817zm48.407 66.363c3.708.07 7.14.994 10.014 2.812a35 35 0 0 0-4.16 3.543c-5.246 5.24-8.087 12.122\
-7.956 18.742c.183 9.322 5.27 17.184 12.68 22.56c-3.14 8.103-2.452 17.455 1.407 25.22c3.813 7.668 10.54 14.273 19.302 18\
.398c-1.445 3.366-2.375 6.862-2.4 10.33c-.062 8.407 3.38 16.042 8.273 22.39c6.792 8.81 16.862 15.936 28.026 17.91c-.183 \
2.18-.204 4.333.133 6.407c1.05 6.444 4.515 11.66 8.38 15.48c3.41 3.37 7.19 5.892 10.798 7.993c-6.345 4.792-12.414 7.056-\
18.618 7.79c-6.515-7.937-9.71-19.084-9.41-31.454c-11.767 6.177-24.21 7.156-34.12 1.44c-14.668-8.46-19.393-29.036-13.187-\
50.33c-11.336 2.77-22.13.92-29.187-6.132c-8.875-8.865-9.535-23.626-3.094-37.95c-3.676-.615-6.963-2.166-9.525-4.725c-8.80\
8-8.798-5.773-26.09 6.776-38.626c7.843-7.835 17.546-11.957 25.87-11.8z"/>',"dwarf-face":'<path fill="currentColor" d="M1\
27.4 14.4c-74.28 104.4-5.3 124.5 37.5 148.1c7.4-16.1 15.9-30.7 27.3-44.4c-52-22.1-61.4-70.2-64.8-103.7m257.2 0c-3.4 33.5\
-12.8 81.6-64.8 103.7c11.4 13.7 19.9 28.3 27.3 44.4c42.9-23.6 111.7-43.7 37.5-148.1M256 89.5c-45.3 27.6-62.3 54.4-78.4 9\
4.8c47.9 11.7 108.8 11.7 156.8 0c-16.1-40.4-33.1-67.2-78.4-94.8M148.8 196.1c-5.3 10.3-24.6 74.7-24.8 91.8c4.7-4.9 9.5-9.\
9 14.2-14.9l6.6 5.8c1.1-25.6 12.6-52.8 25.1-77.5c-6.5-1.6-14.5-3.3-21.1-5.2m214.4 0c-6.2 1.7-15.3 3.9-21.1 5.2c12.4 24.7\
 24 51.9 25 77.5l6.7-5.8l14.2 14.9c10.5-12.4-19.5-81.5-24.8-91.8m-173.6 8.8l-7.9 23.8c22.8 6.5 43.6 12.6 69 20l-6.5 17c-\
5.6-1.6-11.4-3.2-17.1-4.9c-2.9 5.8-9.5 9.6-16.7 9.6c-10.2 0-18.3-7.2-18.3-16c0-1.3.1-2.5.4-3.7l-16.6-4.7l-13.9 41.7l36.1\
 34.3l14.6-27h86.5l14.7 27l36.1-34.3l-13.9-41.7c-5.4 1.5-10.8 3-16.1 4.6c.4 1.2.5 2.5.5 3.8c0 8.8-8.1 16-18.4 16c-7.3 0-\
13.9-3.9-16.8-9.7c-5.9 1.7-11.7 3.3-17.5 5l-6.6-17c23.2-6.8 44.4-12.9 69.1-20l-8-23.8c-47.7 11.1-84.9 11.1-132.7 0m-43.2\
 94.8l-70.42 73.7h47.42l-18.4 48h57.5L147.8 447l37.5-10.9l70.7 61.5l70.7-61.5l37.4 10.9l-14.7-25.6h57.5l-18.3-48H436l-70\
.5-73.7l-57.4 49.9l-21.9-38.2h-60.7l-21.9 38.2zm91.2 25.7h36.8v18h-36.8z"/>',"eagle-head":'<path fill="currentColor" d="\
M242.9 20.46c6.7 19.75 19.7 41.39 4 50.44c-38.6 22.04-81.4 41.5-106.2 90.7C103.3 235.7 91.69 412 29.81 451c48.6 3.8 89.6\
9-16.3 108.89-44.2c7.1 34.3 32.6 67 63 84.7c-5.2-29-1.8-59.4 19-92.5c16.5 22.9 31.1 59.3 73.8 75.3c-16.4-27.5-13.7-52.8-\
10.7-84.2c8.8 26.9 38.5 50 72.9 58.9c-16.8-18.6-23.9-45.5-21-66c14.6 24.9 43.4 38.4 67.1 39.7c-153.3-179.6-48.7-291.6 79\
.4-194.4c-.5-49.7-31.4-66.7-67.2-95.7c-.9-15.4-9.6-29.3-17.5-43.36c-53.7-9.99-121.5-42.01-154.6-68.78m81.2 74.88c26.1 10\
.86 46.2 22.56 56.4 35.46c-16.6-3.6-39.8-3.5-70-1.1c15-9.7 16.5-21.7 13.6-34.36"/>',"elephant":'<path fill="currentColor\
" d="M236.422 98.393c-126.642-1.276-206.07 46.77-212.058 83.93c-2.977 41.18-4.165 83.628-4.016 124.617l4.31 3.796c3.963-\
15.315 6.47-31.843 14.122-44.085c1.3 27.18 5.068 58.562 11.369 82.067c-2.477 24.988-2.118 47.99-3.436 72.978c21.158 12.7\
26 60.485 10.65 67.541 1.986c2.936-20.695 4.981-42.58 3.973-68.535l7.592-35.355c6.418-14.587 25.29-17.243 23.406-31.799l\
17.828-2.467c.355 25.196-14.375 27.1-24.713 41.653c12.994 5.357 14.676 3.886 24.059 5.124c23.848 2.742 45.234 3.774 67.8\
02-8.175l-3.101-17.541l17.723-3.135l3.064 17.328c4.22 14.097 11.996 104.392 18.559 108.361c13.411 6.417 53.823 6.417 55.\
472-5.312c1.647-45.786 3.861-90.1-5.07-133.242c3.702-4.1 7.34-8.112 10.928-12.096c-20.178-10.157-44.214-25.838-57.62-41.\
797c-9.037-17.21-13.75-38.688-17.304-56.256c-2.546-12.943-4.3-26.074-3.81-37.486c.244-5.706 1.003-11.018 2.982-15.938c19\
.848-20.186 56.606-35.68 79.58-46.503c-33.273-7.269-71.55 7.386-99.182 17.882m128.934-9.931c-29.757 10.977-72.215 22.174\
-92.633 45.267c-.807 2.008-1.51 5.563-1.7 9.994c-.38 8.863 1.097 21.093 3.487 33.243s5.644 24.32 8.53 33.642c1.442 4.662\
 2.797 8.624 3.865 11.44c15.216 22.215 45.646 39.625 67.966 44.959l14.495-28.713c-11.574-15.04-13.779-35.226-4.59-50.352\
c4.932-6.143 9.727-10.553 16.982-10.416c4.545.109 9.194 1.996 12.856 5.045c25.905 21.572 49.481 48.69 83.37 70.66c-.136-\
6.626-.26-12.94-.243-18.761c.026-9.03-18.924-97.759-50.614-139.553c-22.918-5.83-40.343-9.14-61.771-6.455m68.883 76.232c4\
.327-.07 8.421.563 11.857 2.319c.061 4.922-.298 10.035-10.887 16.152c-4.501-4.72-11.239-10.838-17.908-15.627c5.427-1.506\
 11.374-2.754 16.938-2.844m-54.233 32.838c-2.263 3.593-3.912 11.657-2.703 17.531c1.402 6.812 9.062 16.901 21.55 26.47c12\
.49 9.567 29.242 18.77 46.753 26.087c15.609 6.522 31.748 11.435 46.058 14.19c-49.78-25.118-79.482-61.19-108.566-85.409c-\
1.548-1.595-2.387.034-3.092 1.131m58.914 86.797c.526 23.427-2.416 50.265-17.086 59.894c-11.128 7.306-33.235 1.34-38.41-1\
0.925c-3.657-8.667 15.567-15.677 13.408-24.832c-1.718-7.287-11.033-14.374-18.375-12.912c-17.881 3.558-34.905 28.836-29.3\
 46.185c10.14 31.387 62.177 51.105 91.875 36.75c27.49-13.288 35.058-46.714 36.808-81.19c-12.704-3.13-25.983-7.579-38.92-\
12.97m-200.681 52.52a129 129 0 0 1-9.993 4.34l-8.67 77.603c1.22 8.802 15.819 12.647 30.385 12.81zm-100.65 4.519c-1.341 1\
0.733-2.367 21.785-3.073 30.953c-1.545 20.225-2.483 41.562-2.496 51.49c18.869 11.927 54.798 4.533 53.105-2.005c-.656-27.\
278-6.002-49.806-12.58-73.717c-11.983-1.258-23.524-3.864-34.957-6.721z"/>',"falling":'<path fill="currentColor" d="M221.\
313 16a23.682 23.695 0 0 0-23.688 23.688v106.406a23.682 23.695 0 0 0 2.156 9.72a23.682 23.695 0 0 0 3.157 13.81l41.75 71\
.626l-79 55.438l6.094-48.625a23.682 23.695 0 0 0-8.186-20.97l-66.28-81.937a23.682 23.695 0 0 0-33.314-3.5l-9.188 7.438a2\
3.682 23.695 0 0 0-3.53 33.344l59.78 73.906l-11.25 89.937a23.682 23.695 0 0 0 12.47 23.876l37.468 53.47a23.695 23.682 1.\
57 0 0 2.344 2.812a23.682 23.695 0 0 0 13.594 20.062L262 491.53a23.682 23.695 0 0 0 9.97 2.22a23.682 23.695 0 0 0 23.53-\
2.063l87.156-60.937a23.682 23.695 0 0 0 5.844-33l-6.78-9.688a23.682 23.695 0 0 0-32.97-5.875l-72.406 50.657l-59.063-27.6\
25l120.595-84.626a23.695 23.682 1.57 0 0 5.53-5.5a23.682 23.695 0 0 0 14.626-13.594l37.22-91.53l87.813-44.845a23.694 23.\
682 1.18 0 0 10.312-31.875L488 122.687a23.694 23.682 1.18 0 0-31.875-10.343l-94.688 48.375a23.694 23.682 1.18 0 0-9.843 \
9.436a23.682 23.695 0 0 0-8.344 10.47l-27.375 67.31l-5.22-7.436a23.682 23.695 0 0 0-3-8.844l-50.81-87.094V39.688A23.682 \
23.695 0 0 0 233.154 16h-11.843zM77.75 376A59.994 60 0 0 0 16 436a59.994 60 0 1 0 120 0a59.994 60 0 0 0-58.25-60"/>',"fa\
rmer":'<path fill="currentColor" d="m379.42 24.066l-28.059 87.407l28.268 5.941l-3.098 15.352l-52.25 47.843l-51.5-43.125l\
-23.404-4.093c8.217-14.33 14.683-32.77 16.404-49.594c10.02-2.28 34.92-5.675 46.094-10.059c-4.997-10.285-30.197-16.906-48\
.7-16.316c-1.733-20.713-8.88-29.054-34.155-27.902c-25.276 1.151-32.972 6.601-30.16 36.423c-18.866 4.127-38.097 12.616-39\
.74 27.084c7.87-.307 32.96-2.896 40.724-3.011c.66 14.1 4.4 27.847 9.97 36.375l-35.158-6.125L106 195.922l77.344 55.875l1.\
625 16.844l-34.19 215.75h38.375l38.315-169.25l47.873 169.25h37.47l-3.564-16.407l17.094 16.407l63.062-322.532c5.01-4.54 9\
.265-8.481 12.094-11.312c.177-10.537-2.537-18.942-5.094-24.5l.971-4.902l27.238 5.724l8.444-93.117l-22.846 68.781l-10.848\
-2.256l6.635-72.658l-21.568 69.55l-11.217-2.333zm26.578 3.553l.002-.01h-.002zM182.844 153.39l.344 64.095l-31.5-23.75zm88\
.031 21.252l50.875 45.937s22.993-19.456 44.875-38.531L309.187 467.61l-42.812-197.529z"/>',"fire":'<path fill="currentCol\
or" d="M256 16c-52.5 252.632-210 277.845 0 454.688C466 293.845 308.5 268.63 256 16M124.75 167.407C98.5 243.197 46 294.11\
7 46 369.907S151 496 229.75 496c-157.5-126.317-105-202.278-105-328.593m262.5 0c0 126.317 52.5 202.278-105 328.593C361 49\
6 466 445.696 466 369.907c0-75.79-52.5-126.71-78.75-202.5"/>',"fist":'<path fill="currentColor" d="m329.8 235.69l62.83-8\
2.71l42.86 32.56l-62.83 82.75zm-12.86-9.53l66.81-88l-45-34.15l-66.81 88zm-27.48-97.78l-19.3 39.57l57-75l-42.51-32.3l-36.\
24 47.71zm-20.74-73.24l-46.64-35.43l-42 55.31l53.67 26.17zm107 235.52l-139-102.71l-9.92.91l4.56 2l62.16 138.43l-16.52 2.\
25l-57.68-128.5l-40-17.7l-4-30.84l39.41 19.42l36.36-3.33l17-34.83l-110.9-54.09l-80.68 112.51L177.6 346.67l-22.7 145.62H3\
41V372.62l35.29-48.93L387 275.77z"/>',"ghost":'<path fill="currentColor" d="M373.688 22.063c-1.245-.014-2.498 0-3.75.03c\
-31.364.748-65.528 15.414-96.938 47.313c-88.264 89.642-154.092 171.18-242.938 174.03c23.65 18.21 54.87 31.21 85.25 36.78\
3c-24.375 29.26-50.877 47.65-93.437 64.842c37.915 9.124 74.452 6.5 109.813-2.343c-27.29 34.35-62.118 65.85-107.47 95.78c\
60.376-.392 136.226-12.138 181.626-47.906c-4.842 30.69-16.186 65.125-43.22 100.47c70.74-18.73 117.115-42.386 146.595-83.\
533c2.905 27.513-.94 45.098-11.095 80.595c78.006-66.3 150.857-164.775 182.78-270.97C513.44 108.94 452.066 22.89 373.69 2\
2.063zM371.03 96.47c5.76 0 11.1 1.732 15.564 4.686c-7.706.283-13.875 6.6-13.875 14.375c0 7.956 6.45 14.407 14.405 14.407\
c5.118 0 9.6-2.665 12.156-6.687c.028.503.033 1.022.033 1.53c0 15.633-12.648 28.314-28.282 28.314c-15.632 0-28.31-12.68-2\
8.31-28.313c0-15.63 12.678-28.31 28.31-28.31zm67.376 34.874a28.2 28.2 0 0 1 12.438 2.875c-5.734 1.9-9.875 7.284-9.875 13\
.655c0 7.955 6.45 14.406 14.405 14.406c4.54 0 8.547-2.093 11.188-5.374c.086.902.156 1.826.156 2.75c0 15.632-12.68 28.313\
-28.314 28.313c-15.633 0-28.312-12.682-28.312-28.314s12.68-28.312 28.312-28.312zm-111.5 32.47l4.906 45.155l29.782-25.032\
l4.625 42.53l31.31-26.343l4.314 39.75l30.312-25.47l5.97 55.032l-43.938 36.938l-4.313-39.75l-30.313 25.47l-4.625-42.533l-\
31.312 26.344l-4.906-45.156l-29.783 25.03l-5.968-55.03l43.936-36.938z"/>',"giant":'<path fill="currentColor" d="M357.796\
 17.533a64 64 0 0 0-2.058.003a75 75 0 0 0-8.203.621c-4.663 3.477-4.538 13.246-8.952 18.954c-9.888-2.176-17.187 5.81-16.7\
79 13.777l13.6 8.93c-13.526 22.345-33.82 39.466-39.022 63c-16.566-2.885-38.03-4.903-54.232-3.256c-.317.713-.632 1.426-.9\
67 2.137c-7.961 16.865-19.716 30.123-33.039 38.064s-28.946 10.586-42.514 4.098c-12.117-5.795-19.646-17.476-22.757-30.885\
c-28.118-3.618-60.113 34.404-89.708 60.709c-19.094 27.134 4.077 80.52-2.126 98.36c-3.741 10.756 4.885 33.1 20.544 36.263\
c15.336 3.098 26.122-9.397 33.727-21.799c2.006-3.27-25.782-19.36-27.326-28.098c-1.844-10.43-.717-41.722 2.525-60.271c18.\
983-1.913 35.11-17.272 44.768-25.108c8.071 36.793 14.738 80.07 29.758 117.065c-8.645 51.14-18.984 98.52-16.819 150.85l-4\
4.894 7.75c-4.62 7.753-6.843 16.91-.02 25.365c0 0 74.398.412 77.207.412c1.673-.32 2.503-20.515 1.455-30.611c2.354-31.588\
 22.146-69.96 38.055-102.399c27.546-37.452 63.778-46.092 93.254-86.709c29.25 22.461 46.953 45.293 59.545 77.008c28.265-3\
5.233 33.557-36.365 63.638-55.832c-1.861-8.516-2.47-17.504-14.537-22.193c-20.54 7.464-11.65 1.68-39.459 18.836c-14.72-21\
.902-29.08-50.748-57.85-62.114c-3.86-.917-45.101 11.195-76.636 38.158c4.707-23.282 9.712-56.212 11.414-87.923c20.94-4.93\
 45.912-20.178 65.79-28.711c36.293-29.313 30.23-54.157 42.88-83.47l7.45-1.99c8.9-14.321 14.563-28.469 16.894-42.79c-6.77\
9-3.49-14.48-6.059-24.606-6.201M209.613 50.449c-5.176-.044-10.926 1.668-16.985 5.279c-9.693 5.778-19.438 16.398-26.007 3\
0.314s-8.595 28.229-6.922 39.442c1.672 11.213 6.592 18.74 13.615 22.1c7.023 3.358 15.93 2.441 25.623-3.337s19.439-16.398\
 26.008-30.314s8.594-28.229 6.922-39.442c-1.673-11.213-6.595-18.739-13.618-22.097c-2.633-1.26-5.531-1.92-8.636-1.945m240\
.683 286.748c-3.779.138-7.868 1.97-11.93 5.83c-4.022 3.899-7.021 9.026-9.044 15.04c-2.023 6.015-3.23 12.023-1.899 17.495\
c3.899 16.016-2.949 1.262-3.861-5.362c-.577-4.372-.545-9.899-1.203-17.808l-17.938 1.492c.386 4.632.489 8.563.73 12.451l-\
16.394 1.125c5.088 21.17 3.951 49.462 33.041 47.12c-7.946 22.393-21.154 45.923-36.644 71.36l15.373 9.362c8.272-13.583 16\
.136-26.867 22.998-40.012c4.99 14.721 13.158 27.42 19.707 39.594l15.851-8.527c-8.94-16.62-18.234-31.036-21.162-47.25c5.1\
11-16.052 10.005-32.737 11.55-49.875c7.515-3.86 12.499-12.384 14.83-19.149c2.022-6.014 2.736-11.925 1.898-17.494c-2.602-\
9.75-8.688-15.657-15.903-15.392"/>',"gladius":'<path fill="currentColor" d="M124.812 388.907a60.7 60.7 0 0 0 16.564 11.5\
88L107.28 435.07a48.76 48.76 0 0 0-28.35-28.006l34.16-34.576a61.1 61.1 0 0 0 11.722 16.42zm209.598-276.44c-32.754 33.14-\
57.813 79.127-103.008 124.853c-9.13 9.245-40.292 37.355-58.303 53.555l49.223 48.64c15.98-18.24 43.727-49.744 52.858-58.9\
78c45.154-45.726 90.828-71.39 123.57-104.477C452.683 121.485 481 28.492 481 28.492s-92.67 29.4-146.59 83.976zM83.656 430\
.594a30.92 30.92 0 1 0 .26 43.727a30.817 30.817 0 0 0-.26-43.727m91.13-40.603c11.16 0 20.822-2.81 24.497-6.56l20.885-21.\
103l-69.88-69.047l-20.823 21.135c-7.964 8.068-11.233 43.06 7.85 61.905c10.12 10.026 24.79 13.66 37.47 13.66z"/>',"goblin\
-head":'<path fill="currentColor" d="M256 33c-8.5 0-21.318 5.745-35.06 16.17s-28.429 25.055-42.167 40.756c-19.597 22.397\
-37.26 47.053-48.41 64.597l49.582 37.188l49.23 12.307l2.288-6.864l17.074 5.692l-14.957 44.873l22.42 56.05l22.42-56.05l-1\
4.957-44.873l17.074-5.692l2.287 6.864l49.23-12.307l49.583-37.188c-11.15-17.544-28.813-42.2-48.41-64.597c-13.738-15.7-28.\
424-30.33-42.166-40.756C277.318 38.745 264.5 33 256 33m-91.49 95.213l76 44l-9.02 15.574l-76-44zm182.98 0l9.02 15.574l-76\
 44l-9.02-15.574zM17.21 146.625c31.804 32.973 63.213 73.408 76.3 111.857c1.59-2.708 3.38-5.333 5.292-7.882c5.009-6.68 11\
.036-12.972 17.14-19.153c-8.95-12.884-11.752-29.088-12.605-42.886c-29.308-24.142-53.916-37.693-86.127-41.936m477.582 0c-\
32.21 4.243-56.819 17.794-86.127 41.936c-.853 13.798-3.654 30.002-12.605 42.886c6.104 6.181 12.131 12.474 17.14 19.153c1\
.912 2.55 3.703 5.174 5.291 7.882c13.088-38.449 44.497-78.884 76.301-111.857m-373.645 23.484c-.023.045-.054.1-.078.145c.\
137 16.376 2.007 44.095 13.295 55.383l6.364 6.363l-6.364 6.363c-8 8-15.74 15.805-21.164 23.037c-4.688 6.251-7.327 11.823\
-7.965 16.452l81.118 30.418c4.7-6.847 9.904-13.253 15.285-18.633l16.029-16.03l-.67 22.659c-.25 8.431-.383 16.131-.232 23\
.41l30.84 11.564L214.707 249h-50.98l-13.364 13.363l-12.726-12.726l11.312-11.313l-13.531-57.512zm269.708 0l-14.272 10.703\
l-13.531 57.512l11.312 11.313l-12.726 12.726L348.273 249h-50.98l-32.897 82.24l30.842-11.566c.15-7.278.018-14.978-.232-23\
.408l-.672-22.659l16.03 16.03c5.38 5.38 10.584 11.788 15.284 18.634l55.192-20.697l25.926-9.722c-.638-4.63-3.277-10.2-7.9\
65-16.452c-5.424-7.232-13.164-15.037-21.164-23.037L371.273 232l6.364-6.363c11.288-11.288 13.158-39.007 13.295-55.383c-.0\
24-.045-.055-.1-.078-.145zM157.867 197.65l7.848 33.35H183v-19.975l-10.945-2.736zm196.266 0l-14.188 10.64L329 211.024V231\
h17.285zM201 215.525V231h19.18l3.287-9.857zm110 0l-22.467 5.618L291.82 231H311zm-205.791 62.51a16 16 0 0 0-.117 1.256c7.\
79 37.424 34.985 88.461 66.066 129.256c15.682 20.582 32.34 38.649 47.582 51.271C233.983 472.441 248 479 256 479s22.017-6\
.559 37.26-19.182s31.9-30.689 47.582-51.271c31.081-40.795 58.277-91.832 66.066-129.256c-.02-.41-.063-.83-.117-1.256l-48.\
027 72.043L256 435.715l-102.764-85.637zm45.756 36.188l15.799 23.699l2.968 2.474c1.753-5.409 4.259-10.906 7.176-16.445zm2\
10.07 0l-25.943 9.728c2.917 5.539 5.423 11.036 7.176 16.445l2.968-2.474zm-162.129 7.73c-1.782 2.76-3.48 5.558-5.006 8.35\
6c-4.27 7.83-7.176 15.717-8.328 21.255l19.67 13.114c-4.116-14.232-5.864-28.048-6.336-42.725m114.188 0c-.472 14.677-2.22 \
28.493-6.336 42.725l19.67-13.114c-1.152-5.538-4.057-13.425-8.328-21.255c-1.527-2.798-3.224-5.596-5.006-8.356m-19.227 17.\
457L265 350.236v54.55l7.793-6.495l7.158-14.316c8.04-16.081 12.051-29.95 13.916-44.565m-75.734.002c1.864 14.614 5.876 28.\
483 13.916 44.563l7.158 14.316l7.793 6.494v-54.549z"/>',"gorilla":'<path fill="currentColor" d="M426.353 45.894c-8.969.0\
95-19.91 4.567-31.41 9.43c-25.134 10.628-30.824 23.015-37.95 37.133c8.482 4.036 15.74 10.27 21.727 17.762c8.672 10.848 1\
5.098 24.363 20.451 39.345c9.563 26.764 15.67 58.434 21.848 88.18l28.812 3.615s38.02-28.257 40.22-47.99c.65-5.84-9.27-14\
.992-9.27-14.992s5.937-6.614 4.83-11.323c-1.252-5.326-10.38-14.755-10.38-14.755s2.699-6.325.099-10.178c-3.468-5.14-18.98\
-8.572-18.98-8.572c-1.734-1.69-1.576-8.596-.006-10.287c0 0 14.776-12.887 10.903-17.684c-7.036-8.714-18.633-19.625-18.633\
-19.625c-.26-30.99-9.153-40.198-22.261-40.059m-102.4 58.86c-47.7.281-69.23 71.742-94.848 86.466c-43.488 23.83-109.511-11\
.463-145.203 22.045c-36.712 34.467-47.593 68.766-32.047 135.63L32.918 405.23c-7.483 37.268-14.09 30.759-9.463 60.877c38.\
011-.97 75.93-1.63 113.888 0l2.664-16.361l-26.021-16.215c2.142-13.369 6.033-31.024 20.459-51.959c14.426-20.934 21.727-36\
.387 21.836-48.713l17.998.158c-.155 17.545-8.409 34.347-18.783 50.23c47.235 15.354 119.223 7.67 173.01-47c-9.46-29.17-21\
.687-58.052-37.315-79.72l14.598-10.53c35.673 51.447 55.01 132.403 65.963 186.274c-6.292 2.041-11.578 3.946-17.47 6.602c.\
338 9.09 1.043 18.16 1.65 27.234c31.173-2.124 62.215-.722 93.612 0c17.246-68.035-10.26-117.857-38.76-187.59c-20.847-73.4\
92-18.395-161.324-74.122-172.496c-4.437-.89-8.667-1.291-12.71-1.267zm10.12 249.748c-5.42 5.297-12.046 10.358-19.609 15.2\
97c-5.077 3.315-10.599 6.528-16.472 9.584L284.37 442.32l-10.905 4.906l-1.091 18.881h65.113l-1.73-38.625l14.767-6.658c-4.\
007-18.973-9.748-42.998-16.451-66.322m-186.929 42.72l15.645 68.885h92.91l-1.543-18.615l-24.672-5.783l-4.56-38.51c-26.065\
 3.93-53.18 3.051-77.78-5.977"/>',"grab":'<path fill="currentColor" d="M243.512 23.29c-27.105 18.337-53.533 32.92-82.274\
 45.337c-2.843 17.364-3.948 34.497-4.05 51.584c28.913 15.41 56.096 32.85 83.33 49.634l7.045 4.344l-3.432 7.482c-12.12 26\
.572-24.33 47.087-46.245 70.3l-5.184 5.512l-6.46-3.904c-32.974-19.974-74.472-38.724-113.373-53.95l6.826-17.374c36.79 14.\
4 75.11 32.32 108.153 51.504c15.396-17.198 25.326-33.354 34.713-52.89c-43.44-26.91-86.13-53.51-134.69-70.632c-23.012 20.\
357-37.705 45.243-51.942 70.74c8.324 25.495 6.596 53.376-6.596 77.46c48.58-.593 97.994 2.23 150.666 10.26l5.658.837l1.78\
7 5.44c8.85 26.46 11.79 54.41 8.325 83.588l-.987 8.432l-8.466-.187c-40.508-.864-80.175-2.138-118.17.234c1.634 15.94-2.31\
 30.972-7.724 45.025c13.427 28.54 27.38 55.8 48.29 79.39c41.27-19.05 73.564-31.288 115.93-42.85c-3.407-13.72-6.918-26.36\
-11.097-33.62c-5.122-8.9-10.207-13.057-17.85-15.256c-15.284-4.4-44.533 2.293-92.894 19.454l-6.243-17.594c48.907-17.354 7\
9.702-26.894 104.283-19.82c9.133 2.628 16.884 8.004 23.066 15.46c14.487-7.627 28.415-16.79 42.053-26.996c12.34-45.92 37.\
29-81.42 66.626-112.107c-7.226-13.52-13.208-27.204-20.563-40.613l-3.394-6.168l5-4.965c23.275-23.13 47.34-40.157 71.87-52\
.487l8.395 16.716c-20.952 10.53-41.503 25.913-61.795 45.152c12.41 23.91 22.263 45.5 39.457 64.826c37.488-27.124 74.943-5\
1.39 116.84-74.938c-13.96-30.473-31.345-58.357-56.286-79.462c-32.2 13.38-62.527 17.39-92.61 12.29c-14.223 13.25-30.094 2\
2.23-48.756 23.337c-29.017 1.722-60.74-15.74-99.174-57.672l6.858-6.295l.017-.028l.006.006l6.88-6.314c36.702 40.043 63.74\
 52.87 84.32 51.65c18.514-1.1 35.03-14.95 51.684-35.406c-28.827-31.81-64.174-59.94-97.822-84.465zM39.324 277.884c-6.06.0\
22-12.104.098-18.142.223c1.673 26.288 5.512 51.288 14.052 73.732c45.88-5.82 93.308-4.96 141.15-3.87c1.518-21.27-.253-41.\
69-6.058-61.212c-45.528-6.565-88.59-9.03-131.002-8.873"/>',"heart-minus":'<path fill="currentColor" d="M372.48 31.215c-7\
7.65 0-116.48 65.73-116.48 65.73s-38.83-65.72-116.48-65.72c-37.14 0-107.77 33.72-107.77 125.13c0 161.24 224.25 324.43 22\
4.25 324.43s224.25-163.19 224.25-324.43c0-91.42-70.63-125.13-107.77-125.14M146.924 225.65h220v60.7h-220z"/>',"heart-plus":'\
<path fill="currentColor" d="M372.48 31.215c-77.65 0-116.48 65.73-116.48 65.73s-38.83-65.72-116.48-65.72c-37.14 0-107.77\
 33.72-107.77 125.13c0 161.24 224.25 324.43 224.25 324.43s224.25-163.19 224.25-324.43c0-91.42-70.63-125.13-107.77-125.14\
m-145.492 115.02h60.698v79.415h79.238v60.7h-79.238v79.884h-60.698V286.35h-80.064v-60.7h80.064z"/>',"hood":'<path fill="c\
urrentColor" d="M257.375 32.03C139.957 87.197 42.343 247.886 17.5 367.75c71.742 0 124.22 22.845 162.094 63.03l10.47-11.4\
36c-28.06-28.873-64.935-52.446-113.564-75.906c26.142-65.033 66.028-163.458 116.72-169.188c19.835-2.243 41.05 9.735 64.15\
5 43.438c72.33-120.27 141.014 38.54 180.875 125.75c-47.687 25.854-84.5 49.463-112.97 78.718l9.25 10.406c37.335-39.758 89\
.657-64.812 162.72-64.812C467.784 249.384 377.24 90.37 257.375 32.03m-79.72 243.314c-15.3-.083-26.405 6.436-26.405 16.65\
6c0 12.58 16.834 26.038 37.594 30.063s37.594-2.92 37.594-15.5s-16.835-26.038-37.594-30.063c-3.893-.755-7.657-1.137-11.18\
8-1.156zm156.345 0c-3.53.02-7.295.4-11.188 1.156c-20.76 4.025-37.593 17.483-37.593 30.063s16.833 19.524 37.592 15.5c20.7\
6-4.025 37.594-17.484 37.594-30.063c0-10.22-11.105-16.74-26.406-16.656z"/>',"horse-head":'<path fill="currentColor" d="M\
236.156 19.906c-27 .295-52.444 5.788-75.75 15.938L210.22 141.5c9.623-5.683 20.014-10.723 31.186-15.03L258.47 20.843a215 \
215 0 0 0-22.314-.938zm40.813 3.407l-15.564 96.468c16.898-4.827 35.387-8.166 55.53-9.81l2.377-.19l68.03-41.843c-37.876-2\
3.798-75.08-38.45-110.374-44.624zM143.655 44.156C124.946 54.62 107.858 68.31 92.812 84.97c-8.682 9.613-16.686 20.277-23.\
937 31.905l85.813 74.28a188.6 188.6 0 0 1 39.78-39.28l-50.812-107.72zm170 84.97c-98.41 9.502-148.772 59.09-172.437 127.7\
18c-23.358 67.732-18.883 154.58-1.814 235.97l232.22-.002c-13.15-51.313-36.813-75.542-55.532-96.53c-10.04-11.257-19.156-2\
1.87-22.75-35.97c-2.973-11.657-1.41-24.738 5.156-40c-11.903-3.81-26.067-3.973-43.125.188l-4.406-18.156c29.26-7.137 55.26\
6-3.473 74.874 11.28c18.24 13.725 30.198 36.15 36.437 65.188c26.094 4.41 55.303 7.784 89.595 9.5c4.537-30.6 15.487-60.87\
7 30.875-90.875c-66.84-50.032-120.642-107.877-169.094-168.312zm-254.25 4.28c-12.305 23.56-21.735 50.528-27.75 80.563l93.\
28 32.968c5.143-14.15 11.484-27.632 19.19-40.22zm220.938 42.344c13.897 0 25.156 11.26 25.156 25.156c0 13.898-11.26 25.15\
6-25.156 25.156c-13.897 0-25.156-11.258-25.156-25.156s11.26-25.156 25.156-25.156M28.406 232.625c-3.147 21.435-4.62 44.28\
3-4.218 68.438l84.75 16.375c2.073-18.17 5.39-35.827 10.218-52.72zm-3.5 87.594c.968 17.276 2.856 35.174 5.75 53.655l75.68\
8 1.47c-.246-13.2.05-26.307.906-39.19L24.906 320.22zm9 72.405c3.113 16.454 7.015 33.356 11.72 50.656l65.25-6.842c-1.765-\
14.152-3.054-28.315-3.814-42.407l-73.156-1.405zm79.53 62.344l-62.592 6.56a769 769 0 0 0 9.906 30.69h59.344a757 757 0 0 1\
-6.656-37.25z"/>',"hound":'<path fill="currentColor" d="m137.75 17.28l-15.313 78.782l20.313 56.876h45.97zM74.5 19L20 378\
.156v116.156h208L210.125 386.5H113.28l-2.218-6.156l-25.78-71.594l17.562-6.344l23.562 65.406h90.344l230.688-2.968l9.812-3\
3.406H278.5V312.75h184.22l7.374-25.156L415.53 209.5H291.47l-20.345-37.594h-75.28l-.095-.28h-46.313L159.563 200l-17.593 6\
.28l-26.532-74.25l-.126.72zm133.375 178.22h56.094l21.405 38.874l-26.094-.438l-51.405-38.437zm230.47 12.28l38.53 55.094L4\
93.03 209.5h-54.686zm-82.814 15.938c6.613 0 11.97 5.356 11.97 11.968c0 6.613-5.357 11.97-11.97 11.97c-6.61 0-11.967-5.35\
7-11.967-11.97c0-6.612 5.356-11.97 11.968-11.97zm44.595 0c6.612 0 12 5.356 12 11.968c0 6.613-5.388 11.97-12 11.97s-11.97\
-5.357-11.97-11.97c0-6.612 5.358-11.97 11.97-11.97zm-66.188 29.187c6.612 0 11.97 5.356 11.97 11.97c0 6.61-5.358 11.967-1\
1.97 11.967c-6.61 0-11.968-5.356-11.968-11.968c0-6.613 5.356-11.97 11.967-11.97zm43.125 0c6.612 0 12 5.356 12 11.97c0 6.\
61-5.388 11.967-12 11.967c-6.61 0-11.968-5.356-11.968-11.968c0-6.613 5.357-11.97 11.97-11.97zm42.063 0c6.612 0 11.97 5.3\
56 11.97 11.97c0 6.61-5.358 11.967-11.97 11.967s-11.97-5.356-11.97-11.968c0-6.613 5.358-11.97 11.97-11.97z"/>',"hyena-he\
ad":'<path fill="currentColor" d="M115.6 26.1c-6.7 0-13.3 2.65-18.19 7.49C57.27 73.29-2.739 153.3 96.48 205.9c-27.25-40-\
58.77-80.4.1-145.1c4.12-4.54 10.32-6.71 16.32-5.67c6.1 1.03 11.1 5.16 13.5 10.83c11.7 28.69 29.4 72.24 29.4 72.24l-23.5-\
15.5l10.4 27.3l-17.9 6l16.8 13.3l41-33.5s-26.2-57.14-43.3-94.53c-3.6-7.71-10.6-13.21-19-14.74c-1.6-.29-3.1-.43-4.7-.43m2\
80.3 0c-1.6 0-3.1.14-4.7.43c-8.4 1.53-15.4 7.03-19 14.74c-17.1 37.39-43.3 94.53-43.3 94.53l41 33.5l16.8-13.3l-17.9-6l10.\
4-27.3l-23.5 15.5s17.7-43.55 29.4-72.24c2.4-5.67 7.4-9.8 13.5-10.83c6-1.04 12.2 1.13 16.3 5.67c58.9 64.7 27.4 105.1.1 14\
5.1c99.2-52.6 39.2-132.61-.9-172.31c-4.9-4.84-11.5-7.49-18.2-7.49M255.8 86.41c-6.5 39.19-29.1 65.19-29.1 65.19l5.4-45.8L\
82.05 278l24.65-1.3l-19.95 21.5l90.95 154.5l78.1 28.3l78.1-28.3l91-154.5l-19.9-21.5l24.6 1.3l-150.1-172.2l5.5 45.8s-22.6\
-26-29.2-65.19M183.9 269.9c26.6-.3 41.9 27.5 25.7 68.3c-15.5-49.8-48.6-16.4-48.6-16.4L144 306s5.9-4.9 14.2-9.9l-9.6-12.1\
c12.7-9.6 24.8-14 35.3-14.1m143.9 0c10.5.1 22.6 4.5 35.3 14.1l-9.7 12.1c8.4 5 14.3 9.9 14.3 9.9l-17 15.8s-33.2-33.4-48.6\
 16.4c-16.2-40.8-.9-68.6 25.7-68.3m-72 59.9l41.7 22.3c.4 16.3-1 25.8-13.6 18.6c2.1-28.9-36.1 16.3 8.9 8.8c0 0-11.4 16.4-\
36.6 16.6h-.7c-25.2-.2-36.7-16.6-36.7-16.6c45.1 7.5 6.9-37.7 9-8.8c-12.7 7.2-14.1-2.3-13.6-18.6zm-72.5 80.5l32.8 17.4l39\
.7-13l39.7 13l32.9-17.4l-28.2 34.8h-88.8z"/>',"imp":'<path fill="currentColor" d="M192 22.406c-1.116.01-2.227.032-3.344.\
063C110.036 24.667 31.22 78.444 22.78 166.72c36.28-57.542 111.226-39.602 97.532 32.374c34.528-48.998 108-6.56 91.126 36.\
875a57.8 57.8 0 0 0-14.375 24.436a52 52 0 0 0-7.407-.406c-8.31.174-16.004 2.5-22.47 6.78c-9.193 6.09-15.415 16.174-16.78\
 27.814c-.663 5.657-.217 11.64 1.344 17.78l-44 42.126l82.72-11.22l-16.345-24.78c-.004-.008.004-.023 0-.03c-4.59-8.555-5.\
833-15.946-5.156-21.72c.773-6.605 3.817-11.285 8.53-14.406c4.195-2.78 10.137-4.337 17.25-3.5c.706 19.904 11.67 38.224 29\
 48.22c-1.963 8.995-5.146 15.323-9.03 20.123c-5.837 7.212-13.817 11.578-24.032 15.125c-20.43 7.096-49.176 9.42-73.094 28\
.938c-16.534 13.492-23.706 30.644-22.75 46.625c.955 15.98 9.375 30.28 21.312 40.156c11.938 9.877 27.78 15.568 44.188 13.\
376c12.81-1.71 25.544-8.47 36.187-20.625c8.264 5.754 16 13.057 23.25 21.845c5.466-33.608 4.89-68.43-4.624-105.063c-15.49\
8 26.303-36.19 49.6-66.344 67.5c10.966.254 21.27 2.46 30.97 6.5c-7.102 7.112-14.607 10.37-21.907 11.344c-10.573 1.413-21\
.425-2.31-29.813-9.25s-13.963-16.862-14.562-26.875c-.6-10.01 3.11-20.618 15.906-31.06c18.563-15.15 43.676-17.5 67.438-25\
.75c11.88-4.128 23.607-10.13 32.406-21c5.415-6.693 9.51-15.02 12.094-25.25c11.967 2.42 23.922.925 34.47-3.626c8.432 12.2\
6 16.06 23.816 17.123 31.312c.633 4.466.138 7.127-3.625 11.125c-2.183 2.322-5.808 4.95-11.187 7.595l-.03-.22l-43.94 14.4\
7l54.876 54.22l-7.842-49.283c9.445-3.92 16.556-8.45 21.75-13.968c7.212-7.663 9.788-17.69 8.53-26.563c-2.07-14.607-11.246\
-27.07-19.78-38.81a57.8 57.8 0 0 0 14.187-19.47c30.866-38.44 82.993-1.49 63.25 55.438c50.463-53.127 91.272-7.716 78.844 \
43.218C506.964 296.638 515.542 149.092 417 86.72c5.394 96.634-39.326 133.366-86.813 130.56c8.533-4.576 15.234-12.534 17.\
938-22.624a36.2 36.2 0 0 0 .906-14.437c6.56-6.188 11.527-14.246 14.033-23.595c4.568-17.04-.135-33.9-11.282-45.97c1.728 6\
.93 1.88 14.3-.217 22.126c-2.748 10.25-8.54 18.718-15.75 24.157a36.2 36.2 0 0 0-13.375-6.78c-9.164-2.455-18.458-1.168-26\
.25 2.905c-7.454-9.137-10.465-23.08-6.75-36.937c2.004-7.478 5.384-13.74 10.03-18.78c-15.03 5.186-27.51 17.173-31.937 33.\
686c-4.38 16.344.032 33.082 10.283 45.157a36.2 36.2 0 0 0 1.78 23.344a119.5 119.5 0 0 1-19.687-16.468c-37.63-39.066-31.3\
6-98.562 29.188-129.656c-28.218-21.218-62.49-31.3-97.094-31z"/>',"knocked-out-stars":'<path fill="currentColor" d="m116.\
2 175l5.6 22.8l-15.6 17.6l23.4 1.6l11.9 20.3l9-21.8l22.8-5.1l-17.9-15.1l2.1-23.4l-19.9 12.4zm255.4-91.73l7.6 15.22l-7.9 \
15.01l16.7-2.8l11.6 12.5l2.9-16.8l15.2-7.37l-15.1-7.74l-2.2-16.88l-12 11.95zm-59.4 48.13l-6.9 18.8l-18.9 5.1l15.7 12.1l-\
.4 7.9a67.17 246.4 64.14 0 0-68.4 29.6a67.17 246.4 64.14 0 0-.3.1a67.17 246.4 64.14 0 0-148.86 94.5l-12.28-7.2L70 268.5l\
-17.92 15.9l-23.3-5.5l9.75 22l-12.61 20.4l23.9-2.5l7.05 8.3a67.17 246.4 64.14 0 0-15.94 45.6a67.17 246.4 64.14 0 0 82.27\
 12L119 396l-21.49 5.8l17.69 13.5l-1.2 22.3l18.4-12.5l20.9 8l-6.4-21.4l14.1-17.4l-22.3-.7l-7-10.7a67.17 246.4 64.14 0 0 \
72.3-20.4l6.9 18.6l14.6-22.9l27.2-.8l-8.3-10.2a67.17 246.4 64.14 0 0 47.5-21.5a67.17 246.4 64.14 0 0 120.4-71.5l8.5 18l-\
13.9 23.5l27.1-3.5l17.9 20.5l5.3-26.7l25-10.8l-24-13.2l-2.4-27.1l-20 18.6l-17.4-3.9a67.17 246.4 64.14 0 0 65.7-91.7a67.1\
7 246.4 64.14 0 0-153.7 7l-.2-.9l12.4-15.4l-19.8-.5zm-75.4 82.7a51.33 188.2 64.14 0 1 .7-.5a51.33 188.2 64.14 0 1 63.6-2\
6.7v.2l.6-.4a51.33 188.2 64.14 0 1 23.3-7.9l10.9 4.2l-2.1-6.7a51.33 188.2 64.14 0 1 95.4 1.5a51.33 188.2 64.14 0 1-58.4 \
76.2l-2-10.9l10-10.3l-14.4-1.6l-6.5-12.9l-6.1 13.1l-14.4 2.4l10.7 9.8l-2.1 14.2l12.5-6.8l9.9 4.8a51.33 188.2 64.14 0 1-8\
6.1 50.3a51.33 188.2 64.14 0 1-43.6 19.2l4.3-15l-25.3 9.7l-22.5-15.1l1.6 27l-17 13.3a51.33 188.2 64.14 0 1-89.19-3.3A51.\
33 188.2 64.14 0 1 236.8 214.1"/>',"lizardman":'<path fill="currentColor" d="M252.5 19.438c-44.403 0-85.068 25.433-115.2\
2 68.124c-10.09 14.288-18.944 30.48-26.25 48.188c-10.71-4.62-21.43-9-32.155-13.188L72.062 140c25.816 10.078 51.322 20.96\
3 76.376 34.22c30.466 16.78 59.304 36.763 80.375 58.374c-20.213.33-37.827 1.154-54.094 2.812c.113-1.08.186-2.172.186-3.2\
8c0-17.046-13.8-30.876-30.844-30.876s-30.875 13.83-30.875 30.875a30.7 30.7 0 0 0 3.594 14.47c-9.395 2.82-18.86 6.195-28.\
686 10.186c.125 65.892 19.137 125.358 49.187 167.908c30.152 42.69 70.817 68.093 115.22 68.093s85.068-25.4 115.22-68.092c\
29.778-42.166 48.693-100.945 49.155-166.125c-11.774-4.744-23.037-8.627-34.313-11.782a32.1 32.1 0 0 0 2.688-12.905c0-17.8\
12-14.438-32.25-32.25-32.25s-32.25 14.438-32.25 32.25c0 .724.015 1.444.063 2.156c-15.164-1.317-31.518-2.01-49.938-2.31c2\
9.974-30.743 74.994-58.278 118.875-78.564c12.154-5.344 24.38-10.35 36.688-15.156l-6.813-17.438c-8.886 3.47-17.776 7.06-2\
6.656 10.813c-7.108-16.777-15.617-32.17-25.25-45.813c-30.152-42.69-70.817-68.124-115.22-68.124zm-27.03 239.968l31.968 74\
.563l29.437-65.908l19.97 69.657l39.717-49.564l-.375 66l28.47-22.906l-2.438 51.344h.03l-26.594 49.437l-.97-49.092l-25.28 \
41.187l-12.812-47.53l-19.563 53.28l-21.436-62.375l-13.03 66.28l-30.283-61.842l-11.905 59.406l-31.53-44.22l-12.97 59.157l\
-30.78-59.905l-.97-46.188L158.375 351l12.28-72l36.44 60.906l18.374-80.5z"/>',"manacles":'<path fill="currentColor" d="M1\
58.06 18.422c-36.695 0-69.95 6.1-94.865 16.498c-12.458 5.2-22.882 11.456-30.625 19.096s-12.924 17.156-12.924 27.62c0 .78\
.04 1.552.096 2.32h-.1v70.25c0 10.46 5.187 19.974 12.932 27.612s18.172 13.894 30.63 19.094c24.92 10.4 58.173 16.502 94.8\
5 16.502c36.678 0 69.93-6.102 94.85-16.502c12.46-5.2 22.886-11.456 30.63-19.094c7.746-7.638 12.93-17.15 12.93-27.613v-20\
.703c9.27.424 17.71 1.55 25.307 3.23c-.798 3.753-.985 7.68-.637 11.55c.94 10.456 5.445 21.254 13.047 30.91s17.04 16.57 2\
6.984 19.935a40.4 40.4 0 0 0 7.43 1.762c-3.297 5.552-8.22 11.055-15.012 16.196c-4.39-5.606-10.9-9.44-17.896-11.457c-4.41\
4-1.273-9.136-1.933-14.036-1.972q-1.049-.008-2.11.022c-5.653.16-11.514 1.132-17.39 2.93c-11.75 3.593-21.61 9.89-28.347 1\
7.945c-4.25 5.08-7.327 11.186-8.227 17.595c-3.977.162-8.04.264-12.25.264c-7.765 0-15.21.498-22.326 1.438c-4.75-4.465-11.\
02-7.302-17.568-8.58a50 50 0 0 0-7.952-.885a54 54 0 0 0-3.08-.01c-7.237.18-14.813 1.786-22.29 4.812c-11.39 4.61-20.66 11\
.75-26.663 20.363c-5.74 8.233-8.578 18.567-5.275 28.215c-10.067 12.647-16.583 26.92-19.236 41.44c-.624.295-1.245.608-1.8\
54.96c-9.362 5.405-13.828 15.76-14.393 26.244s2.35 21.814 8.496 32.457c6.144 10.642 14.497 18.834 23.86 23.587c9.36 4.75\
3 20.563 6.063 29.925.658c.207-.12.397-.253.598-.377c11.812 4.73 25.68 7.51 41.473 7.867v12.76c0 10.462 5.187 19.975 12.\
933 27.614c7.745 7.637 18.17 13.892 30.63 19.092c24.92 10.4 58.173 16.504 94.85 16.504s69.93-6.104 94.848-16.504c12.46-5\
.2 22.888-11.455 30.634-19.093c7.745-7.64 12.93-17.153 12.93-27.615V361.11c0-.106.01-.21.01-.315s-.01-.21-.01-.315v-.396\
h-.012c-.23-10.182-5.338-19.442-12.905-26.908c-7.743-7.64-18.167-13.897-30.625-19.096c-24.916-10.4-58.168-16.498-94.863-\
16.498s-69.95 6.1-94.866 16.498c-12.458 5.2-22.882 11.456-30.625 19.096c-7.744 7.64-12.927 17.156-12.927 27.62c0 .78.04 \
1.553.096 2.323h-.1v38.778c-11.41-.283-21.247-1.943-29.628-4.662c1.115-3.32 1.76-6.834 1.95-10.367c.566-10.485-2.35-21.8\
15-8.495-32.458s-14.5-18.833-23.86-23.586a40 40 0 0 0-8.583-3.19c2.238-8.604 6.232-17.206 11.986-25.24c3.724 2.22 7.92 3\
.75 12.24 4.592c10.305 2.012 21.93.692 33.32-3.92c11.392-4.61 20.66-11.75 26.665-20.363c4.323-6.203 6.995-13.597 6.646-2\
0.992c4.518-.398 9.198-.61 14.046-.61c5.697 0 11.203-.15 16.543-.425c4.364 6.35 11.35 10.637 18.898 12.812c10.088 2.908 \
21.785 2.614 33.537-.98s21.61-9.892 28.347-17.946c4.44-5.307 7.587-11.732 8.323-18.455c17.06-11.132 28.024-25.383 31.982\
-40.676c8.43-6.693 11.35-17.54 10.414-27.963c-.938-10.456-5.444-21.254-13.046-30.91s-17.04-16.57-26.984-19.935c-3.73-1.2\
62-7.645-2.008-11.53-2.096c-1.297-.03-2.59.013-3.87.136c-4.963.475-9.75 2.143-13.905 5.285c-10.607-2.854-22.495-4.62-35.\
57-5.145V81.95c0-.106.01-.21.01-.315s-.01-.21-.01-.315v-.396h-.012c-.23-10.182-5.336-19.442-12.902-26.908c-7.742-7.64-18\
.166-13.897-30.624-19.096c-24.916-10.4-58.17-16.498-94.865-16.498zm0 18.69c34.588 0 65.87 5.96 87.667 15.056c10.898 4.55\
 19.377 9.9 24.697 15.15s7.36 9.904 7.36 14.317c0 4.412-2.04 9.065-7.36 14.314c-2.635 2.6-6.05 5.224-10.145 7.765c-25.56\
6-12.5-61.797-19.834-102.223-19.834c-40.424 0-76.645 7.32-102.217 19.833c-4.094-2.54-7.508-5.164-10.143-7.764c-5.32-5.25\
-7.36-9.903-7.36-14.315c0-4.413 2.04-9.067 7.36-14.317s13.797-10.6 24.696-15.15C92.19 43.07 123.473 37.11 158.06 37.11zm\
-.003 65.458c30.217 0 57.918 4.62 78.966 11.82c-21.05 7.217-48.743 11.766-78.962 11.766c-30.228 0-57.93-4.55-78.984-11.7\
7c21.048-7.197 48.77-11.816 78.98-11.816m191.517 30.582c1.67.07 3.59.435 5.774 1.174c5.826 1.972 12.726 6.725 18.293 13.\
795c5.568 7.072 8.568 14.894 9.118 21.02c.55 6.127-1.038 9.786-3.442 11.678s-6.333 2.578-12.16.606c-5.826-1.972-12.726-6\
.723-18.293-13.793s-8.567-14.894-9.117-21.02c-.55-6.127 1.038-9.786 3.442-11.678c1.2-.947 2.785-1.59 4.796-1.752q.755-.0\
6 1.59-.028zm-28.05 89.24c3.342.022 6.4.45 8.986 1.194c5.91 1.704 8.748 4.508 9.642 7.434c.895 2.925.11 6.836-3.836 11.5\
54c-3.946 4.72-10.87 9.433-19.476 12.065c-8.606 2.63-16.984 2.597-22.895.893s-8.748-4.508-9.642-7.433c-.895-2.926-.113-6\
.837 3.834-11.555s10.873-9.433 19.478-12.065c4.303-1.315 8.55-1.966 12.46-2.074q.732-.021 1.448-.015zm-116.596 30.702a30\
 30 0 0 1 4.924.52c6.037 1.178 9.11 3.722 10.257 6.558s.71 6.8-2.807 11.848c-3.518 5.046-10.003 10.35-18.344 13.726c-8.3\
43 3.377-16.692 4.077-22.73 2.9c-6.037-1.18-9.107-3.724-10.255-6.56s-.713-6.8 2.804-11.846s10.004-10.35 18.345-13.726c6.\
256-2.533 12.517-3.562 17.803-3.42zm150.53 63.177c34.59 0 65.87 5.96 87.667 15.058c10.9 4.55 19.376 9.9 24.695 15.15c5.3\
2 5.25 7.364 9.905 7.364 14.317s-2.044 9.065-7.364 14.314c-2.636 2.6-6.052 5.226-10.148 7.767c-25.56-12.48-61.792-19.834\
-102.217-19.834c-40.052 0-76.002 7.23-101.517 19.488l.51 1.062c-4.625-2.763-8.467-5.636-11.352-8.483c-5.32-5.25-7.364-9.\
903-7.364-14.315s2.044-9.067 7.364-14.316s13.796-10.603 24.695-15.152c21.8-9.097 53.08-15.057 87.67-15.057zm-214.036 29.\
033c2.013.127 4.382.795 7.125 2.187c5.485 2.785 11.635 8.472 16.135 16.266s6.35 15.965 6.02 22.107c-.332 6.143-2.426 9.5\
37-5.075 11.067s-6.636 1.645-12.12-1.14c-5.486-2.783-11.638-8.47-16.138-16.265c-4.5-7.793-6.35-15.965-6.02-22.107s2.426-\
9.537 5.076-11.066c1.324-.765 2.982-1.177 4.996-1.05zm214.033 36.427c30.225 0 57.92 4.61 78.973 11.82c-21.053 7.217-48.7\
47 11.766-78.97 11.766c-30.23 0-57.934-4.552-78.99-11.773c21.056-7.213 48.762-11.813 78.987-11.813"/>',"minotaur":'<path\
 fill="currentColor" d="M110 18.906c-3.766 9.014-2.938 15.91-2.938 28.032c0 26.995 24.076 48.413 52.563 52.562c19.28 2.8\
07 39.315 4.758 59.594 5.813c-8.56 7.39-13.907 18.092-13.907 35.124c0 17.576 6.436 37.856 16.562 52.97c10.126 15.112 23.\
233 24.374 36.03 24.374c12.8 0 25.906-9.26 36.033-24.374c10.126-15.113 16.562-35.392 16.562-52.97c0-17.186-5.43-27.946-1\
4.125-35.342c19.053-1.09 37.854-2.952 56-5.594c28.487-4.147 51.47-23.72 52.563-52.563c.368-9.723-1.637-18.74-2.938-28.03\
c-2.943 27.71-26.205 45.69-54.313 49.656c-59.833 8.443-123.54 8.443-183.375 0c-28.107-3.966-51.37-21.945-54.312-49.657zm\
79.78 99.313c-248.928 7.213-200.628 194.293-22.124 242.5c40.812-39.456-6.55-101.937-43.72-57.033c-23.22-43.474-20.674-82\
.77 4.5-95.03c48.72 27.067 83.566 88.52 86.126 148.405c-33.595 23.148-59.625 63.032-59.625 63.032l26.344 38.78l-41.31 23\
.5h82.124c-40.513-40.52-11.77-86.093 36.22-86.093c48.645 0 74.12 48.22 36.248 86.095h81.282l-40.47-23.5l26.345-38.78s-26\
.458-40.502-60.44-63.564c2.744-59.716 37.52-120.887 86.095-147.874c25.176 12.262 27.722 51.557 4.5 95.03c-37.168-44.903-\
84.53 17.578-43.72 57.033c178.5-48.206 226.788-235.28-22.124-242.5c2.054 6.73 3.158 14.17 3.158 22.218c0 21.95-7.423 45.\
024-19.72 63.375c-12.295 18.35-30.17 32.656-51.562 32.656s-39.266-14.306-51.562-32.657c-12.296-18.352-19.72-41.426-19.72\
-63.375c0-8.048 1.105-15.488 3.157-22.22z"/>',"monk-face":'<path fill="currentColor" d="M256 41c-29.03 0-56.162 11.49-78\
.38 31.12a490 490 0 0 1 4.714 4.49c9.823 9.47 18.386 17.234 26.963 18.484c5.004.73 11.068-1.446 18.715-4.95c7.647-3.503 \
16.566-8.274 27.62-8.294c11.163-.02 20.207 4.76 27.975 8.28c7.77 3.522 13.955 5.722 19.08 4.966c8.583-1.267 17.153-9.04 \
26.98-18.506c1.52-1.464 3.095-2.97 4.704-4.48C312.156 52.488 285.027 41 256 41M143.572 72.99c-1.595-.076-5.878 2.043-9.2\
1 5.373c-4.138 4.14-8.75 9.024-11.485 13.395c-2.736 4.37-3.203 7.102-2.465 9.043c3.604 9.48 12.928 14.148 27.156 17.555s\
31.67 4.636 46.905 8.99c20.49 5.857 41.04 10.94 61.052 10.968c20.34.026 41.222-5.056 62.012-10.97c15.233-4.332 32.672-5.\
563 46.897-8.974c14.224-3.412 23.55-8.088 27.154-17.57c.738-1.94.27-4.672-2.465-9.042c-2.736-4.37-7.347-9.256-11.486-13.\
395c-3.33-3.33-7.614-5.45-9.21-5.373c-8.463.402-16.603 7.244-26.273 16.56c-9.67 9.317-20.536 20.948-36.84 23.354c-11.4 1\
.683-21.038-2.707-29.138-6.38c-8.1-3.67-14.97-6.685-20.51-6.674c-5.422.01-12.174 3.002-20.156 6.66c-7.983 3.657-17.506 8\
.043-28.807 6.396c-16.317-2.377-27.19-14.016-36.86-23.34c-9.672-9.323-17.813-16.174-26.27-16.576zm-8.437 60.555C126.11 1\
55.883 121 181.13 121 208c0 67.545 32.248 124.872 78 151.332v-5.795h18v9s-.073 4.904 4.2 10.6c4.27 5.696 12.8 12.4 34.8 \
12.4s30.53-6.704 34.8-12.4c4.273-5.696 4.2-10.6 4.2-10.6v-9h18v5.795c45.752-26.46 78-83.787 78-151.332c0-26.865-5.11-52.\
11-14.13-74.443c-2.73.888-5.49 1.657-8.24 2.316c-16.316 3.913-33.775 5.26-46.167 8.783c-21.193 6.028-43.652 11.687-66.96\
 11.656c-22.997-.03-45.113-5.695-65.976-11.658c-12.38-3.538-29.835-4.887-46.152-8.795c-2.75-.66-5.51-1.428-8.24-2.315zm-\
29.02 37.197c-6.307 1.07-11.955 2.64-16.623 4.72c-9.613 4.29-14.883 9.754-16.68 18.376c-1.835 8.79 4.34 18.974 15.292 29\
.193c5.215 4.868 10.972 9.264 16.693 13.33a224 224 0 0 1-1.797-28.36c0-12.74 1.073-25.202 3.115-37.258zm299.77 0A223 223\
 0 0 1 409 208c0 9.63-.616 19.103-1.797 28.36c5.72-4.066 11.478-8.462 16.693-13.33c10.953-10.218 17.127-20.4 15.293-29.1\
92c-1.8-8.622-7.07-14.087-16.682-18.375c-4.668-2.082-10.315-3.652-16.623-4.72zM151 179.428h82v18h-17.893A30.5 30.5 0 0 1\
 217 208c0 14.537-10.435 27.842-25 27.842S167 222.537 167 208c0-3.668.665-7.255 1.893-10.572H151zm128 0h82v18h-17.893A30\
.5 30.5 0 0 1 345 208c0 14.537-10.435 27.842-25 27.842S295 222.537 295 208c0-3.668.665-7.255 1.893-10.572H279zm-87 18.73\
c-3.11 0-7 3.566-7 9.842s3.89 9.842 7 9.842s7-3.566 7-9.842s-3.89-9.842-7-9.842m128 0c-3.11 0-7 3.566-7 9.842s3.89 9.842\
 7 9.842s7-3.566 7-9.842s-3.89-9.842-7-9.842m-96.615 29.13l6.664 6.048c10.193 9.253 18.694 12.328 26.63 12.053c7.936-.27\
7 16.305-4.164 25.375-12.146l6.756-5.945l11.89 13.51l-6.755 5.946c-11.043 9.72-23.294 16.16-36.64 16.623c-13.347.462-26.\
79-5.312-39.354-16.716l-6.663-6.05l12.098-13.327zm-40.37 28.173l17.97 1.08c-.528 8.798-2.63 16.397-5.788 23.036c46.533 1\
5.463 75.073 15.463 121.606 0c-3.158-6.64-5.26-14.238-5.787-23.037l17.968-1.08c1.277 21.287 12.412 30.7 27.993 41.042l-9\
.954 14.996c-6.863-4.555-13.805-9.87-19.744-16.437l-4.434 1.48c-49.14 16.38-84.553 16.38-133.692 0l-4.433-1.48c-5.938 6.\
567-12.88 11.883-19.743 16.438l-9.954-14.996c15.58-10.34 26.716-19.755 27.993-41.04zm-53.247 57.112c-11.485 7.137-19.815\
 15.392-24.174 24.328c15.652 60.648 38.172 93.902 64.263 116.266c22.97 19.69 49.378 31.227 77.143 44.504V441h-32v-18h32v\
-19.86c-20.637-1.876-33.41-10.15-40.2-19.202c-.244-.327-.46-.655-.69-.983c-31.41-13.046-58.028-38.055-76.342-70.383zm252\
.464 0c-18.314 32.328-44.93 57.337-76.34 70.383c-.23.328-.448.656-.693.983c-6.79 9.053-19.563 17.326-40.2 19.2V423h32v18\
h-32v56.67c27.765-13.277 54.172-24.815 77.143-44.504c26.09-22.364 48.61-55.618 64.263-116.266c-4.36-8.936-12.69-17.19-24\
.174-24.328zM231 327h50v18h-50zM89.107 345.256c-19.795 1.35-39.674 8.244-54.736 16.61c-6.51 3.618-12.106 7.51-16.37 11.1\
48V494h37v-39h18v39h125.602c-13.88-7.477-27.505-16.063-40.46-27.166c-28.365-24.313-52.697-60.595-69.035-121.578zm333.786\
 0c-16.338 60.983-40.67 97.265-69.036 121.578c-12.954 11.103-26.58 19.69-40.46 27.166H439v-39h18v39h37V373.014c-4.264-3.\
637-9.86-7.53-16.37-11.147c-15.063-8.367-34.942-15.262-54.737-16.61z"/>',"mountain-climbing":'<path fill="currentColor" \
d="m90.67 25l96.83 144.3l-1.5-24.6L105.7 25zM131 25l156.2 123.1l-5-41.8l121.5 129.5L435 487h51.7V25zm70.5 98.2l3.6 61.8c\
-5 7.4-24.1 32.5-56.9 36.8c-4.1.5-7.2 4-7.2 8.2c0 0-.8 37.2 45.7 83.1l34.7-55.7c-7-7.3-14-16.5-21.5-28.7l27.6-30.1c1.8-1\
.9 2.5-4.4 2.1-7L218 121.4c-2.7-11.2-16.9-7.5-16.5 1.8m-69.8 27c-9.2 0-16.9 3.8-20.8 10.3c-7.1 11.8-.1 29.1 15.8 38.6s34\
.5 7.4 41.5-4.5s-.1-29.1-15.9-38.5c-6.5-3.8-13.7-5.9-20.6-5.9m155.5 76.2l-42.6 32.7l-12.1 80.1c12.4 3.1 25.4 4 38.3 2.2l\
22.5-3.1l45.9 50.4c1.9 2 4.6 3 7.3 2.6l29-4c11.2-3.3 7.2-16.5-1.4-16.6l-21.4.7l-30.6-66.1c-1.1-2.2-3-3.8-5.3-4.5l-38.7-1\
1.2l22.6-19.4L353 289c4.7 1.5 9.3-1.1 10.8-5.3l10.5-34c1.7-11.3-11.7-13.6-15.5-6l-8.1 17.1l-53.9-34.8c-3.2-1.8-6.8-1.5-9\
.6.4M223.9 285l-24.3 38.9c5.3 3.8 11 7.1 16.9 9.7zm19 74.3L274.4 487h12.8l-31.4-127.4q-6.45.15-12.9-.3"/>',"mounted-knig\
ht":'<path fill="currentColor" d="M222.776 64.76a16 16 0 0 1 4.22.56c8.45 2.29 13.88 11.15 14.57 22l-25.78 6l21.89 13.86\
c-4.93 10.47-13.67 17.3-22.34 17.3a16 16 0 0 1-4.22-.56c-11.68-3.16-17.59-18.85-13.2-35c3.87-14.26 14.43-24.16 24.86-24.\
16m-20.29-9.44a38.8 38.8 0 0 1 9.18-4.65c-5.47-4.23-12.06-8.82-15.9-9.73c-27.8-6.55-28.34 34.41-49.08 15.35c16.77 30.56 \
35.36-12.18 55.8-.96zm54 115.56c-6.437-14.24-23.208-20.557-37.44-14.1l23.34 51.55c14.246-6.438 20.57-23.21 14.12-37.45zm\
-69.52 35l-21.72-6.66l-60.94 31l7.16 14.07zm29.88-65.41h-1.53c-2.836.002-5.66-.37-8.4-1.11a32.64 32.64 0 0 1-14.27-8.23l\
-19.49 53.78l47.69 14.63l-10.68-23.59l-14-2.64l9.69-7l-8.01-17.51s17.52-7.83 19-8.33m-132.65 143c-64.72-46.18 42-97.32-4\
7.05-105.87c59.27 26.57-49.43 44.81-10.25 97.71c7.49 10.11 34.76 24.95 49.64 32.56a78.5 78.5 0 0 1 7.7-24.38zm132.79-63.\
26l2.31-4.42l-10.29-3.15l-49.91 25.39l68.65 26.47l-48.34 40.09l40.63 26.55l-6.5-23.93l45.41-49zm13.73-82c4.898.003 9.76.\
82 14.39 2.42l41.79-21.22a184.7 184.7 0 0 0-35.66-3.51c-5.68 11-14.35 19-24.17 22.51c1.21-.09 2.43-.16 3.65-.16zm182 124\
.37h-4.15c-5.37 0-11.36-.21-17.77-.63l12.66 18l25-7.33s-1.13-4.55-2.74-11.23a83 83 0 0 1-13.04 1.23zm-138.97-46.37c13.84\
-22.89 46.76-66.73 96-66.73c16.79 0 35.49 5.1 56 17.86l-11 19.83l.21 21.93c-.43 3.25 3.4 21 7.08 36.9c-6.65 1.15-23 1-43\
.18-1l-5.68-8.1c-16.16-9.55-28.75-15.76-28.75-15.76s.91 7.77 1.22 19.23c-23.06-4.18-46.85-10.67-64.84-20.13a82 82 0 0 1-\
7.06-4.03m120.1-18.38c0 4.678 5.655 7.02 8.963 3.712c3.306-3.307.964-8.962-3.714-8.962a5.25 5.25 0 0 0-5.25 5.25zm-132.6\
4-47.42a44.2 44.2 0 0 1 9.43 12.91l223.21-123.4v-9.4zm76.17 154.12c5.64-14.72 7.68-32.58 8.2-48a326 326 0 0 1-49-12.25a1\
51.3 151.3 0 0 1-30.12-13.81l13.78 96.66l-129 17.14l-10.39-87.05c-4.26 1.77-8.45 3.64-12.54 5.64c-58.81 28.68-29.46 96.1\
8-29.46 96.18l-25 49.21l30.11 54.35v18.81h33.9l-15.74-22.83l-14.48-52.57l48.87-46.4c27.89 1.26 102.44-11.49 134.52-17l83\
 4.55l22.88 29.29l-16.85 12.55l29.55 13.9l9.37-18.45l-19.23-49.28zm-51.22-131.12l-11.31 5.72a44 44 0 0 1-.07 7.38c3.46-4\
.32 7.23-8.75 11.38-13.1m31.69 231.92l-5-45.44l-20.89-1.14c-6.2 1.06-13.11 2.22-20.44 3.43l21.46 47.74l17.68 54.56l-.63 \
17h31.67l-9.65-17.83zm-140.38 19.45l36.79-53.82c-21.33 2.95-51.31 5.07-51.47 5.07l2.93 7.61l-19.1 41.87l47 44.07v11.75h2\
8.65l-11.35-12.92z"/>',"ogre":'<path fill="currentColor" d="M256 25c-28.625 0-56.434 16.22-82.44 43.912c-26.005 27.692-4\
9.672 66.468-69.4 108.883C64.705 262.625 41 362.57 41 416c0 7 6.83 16.013 21.684 25.064c14.854 9.052 36.296 17.43 59.836\
 24.295C169.598 479.091 225.5 487 256 487s86.402-7.91 133.48-21.64c23.54-6.866 44.982-15.244 59.836-24.296C464.171 432.0\
13 471 423 471 416c0-53.429-23.705-153.376-63.16-238.205c-19.728-42.415-43.395-81.191-69.4-108.883C312.433 41.221 284.62\
4 25 256 25m-77.154 142.46S227 183 256 183s77.154-15.54 77.154-15.54l5.692 17.08S291 201 256 201s-82.846-16.46-82.846-16\
.46zM133.4 184.8l63.32 47.491C228.18 248.012 243.108 255 256 255s27.821-6.988 59.28-22.709l63.32-47.49l10.8 14.398l-45.8\
75 34.406c-5.22 22.311-12.93 40.726-21.722 54.29c-5.809 8.961-12.03 16.3-19.078 20.683l12.673 31.684l-7.285 3.742s-8.11 \
4.173-18.414 8.34S267.28 361 256 361s-23.395-4.49-33.7-8.656c-10.303-4.167-18.413-8.34-18.413-8.34l-7.285-3.742l12.673-3\
1.684c-7.049-4.383-13.27-11.722-19.078-20.683c-8.791-13.564-16.502-31.979-21.722-54.29L122.6 199.2l10.8-14.398zm-86.455 \
9.798c-2.155.07-4.096.84-5.916 1.927c.008 23.442.097 52.783 1.944 76.786c.407 5.3.947 10.084 1.56 14.496a808 808 0 0 1 2\
4.86-74.29c-2.305-7.398-6.916-12.736-12.024-15.8c-3.638-2.183-7.184-3.224-10.424-3.12zm418.11 0c-3.24-.105-6.786.936-10.\
424 3.119c-5.108 3.064-9.72 8.402-12.024 15.8a808 808 0 0 1 24.86 74.29a236 236 0 0 0 1.56-14.496c1.847-24.003 1.936-53.\
344 1.944-76.786c-1.82-1.088-3.761-1.857-5.916-1.927m-273.07 55.459c3.988 11.3 8.61 20.784 13.318 28.048c3.836 5.919 7.7\
59 10.042 11.066 12.74l9.838-24.591c-9.536-3.85-20.536-9.347-34.223-16.197zm128.03 0c-13.686 6.85-24.686 12.348-34.222 1\
6.197l9.838 24.592c3.307-2.699 7.23-6.822 11.066-12.74c4.709-7.265 9.33-16.75 13.319-28.05zM138.34 269.313c12.116.012 25\
.91 3.348 41.433 10.517l-7.546 16.34c-19.592-9.048-33.85-10.228-43.932-7.682s-16.82 8.716-21.684 17.455c-9.728 17.48-8.6\
85 45.782-2.56 58.032l-16.102 8.05c-9.875-19.75-10.503-50.693 2.934-74.836c6.718-12.071 17.773-22.306 33.004-26.152c3.80\
7-.961 7.824-1.531 12.052-1.683a65 65 0 0 1 2.4-.041zm235.32 0a65 65 0 0 1 2.4.04c4.229.153 8.246.723 12.053 1.684c15.23\
 3.846 26.286 14.081 33.004 26.152c13.437 24.143 12.809 55.086 2.934 74.836l-16.102-8.05c6.125-12.25 7.168-40.552-2.56-5\
8.032c-4.864-8.74-11.601-14.909-21.684-17.455s-24.34-1.366-43.932 7.682l-7.546-16.34c15.524-7.17 29.317-10.505 41.433-10\
.517m-130.236 2.355l-23.922 59.805c2.786 1.28 5.783 2.661 9.547 4.183C238.529 339.49 250.413 343 256 343s17.471-3.51 26.\
951-7.344c3.764-1.522 6.761-2.902 9.547-4.183l-23.922-59.805c-4.217.864-8.35 1.332-12.576 1.332s-8.36-.468-12.576-1.332m\
-107.549 60.207l94.418 47.21C238.301 376.514 246.871 375 256 375s17.699 1.513 25.707 4.086l94.418-47.211l-41.537 83.076c\
10.698 11.12 18.648 21.558 23.775 26.686l-12.726 12.726C327.515 436.242 298 393 256 393s-71.515 43.242-89.637 61.363l-12\
.726-12.726c5.128-5.128 13.078-15.567 23.777-26.688zm40.252 40.252l14.34 28.68l14.34-14.34zm159.746 0l-28.68 14.34l14.34\
 14.34z"/>',"orc-head":'<path fill="currentColor" d="M256 51c-1.216 1.157-3.235 3.694-5.595 7.47c-4.552 7.283-10.594 19.\
233-18.383 34.8v9.94c6.19 4.752 14.906 7.626 23.978 7.626s17.787-2.874 23.978-7.627v-9.94c-7.79-15.567-13.83-27.517-18.3\
83-34.8c-2.36-3.776-4.38-6.313-5.595-7.47zm-42.743 54.286c-28.17 6.895-55.87 20.62-82.175 41.132c-16.04 80.706-31.2 175.\
83-16.89 254.565c6.188 2.322 12.687 4.44 19.403 6.398l-3.062-12.257l-4.305-6.455l7.807-5.204c6.304-4.203 13.54-7.85 21.4\
87-10.99c-5.028-6.777-8.326-15.44-11.545-24.286c-5.46-15.013-9.66-31.84-13.654-44.028l-9.792-29.87l24.565 19.616c24.47 1\
9.543 49.132 32.704 82.918 56.314l10.07 7.037c5.944-.26 11.928-.39 17.917-.39s11.973.13 17.916.39l10.07-7.037c33.787-23.\
61 58.45-36.77 82.92-56.314l24.563-19.616l-9.793 29.87c-3.995 12.19-8.193 29.015-13.654 44.028c-3.22 8.847-6.517 17.51-1\
1.545 24.287c7.948 3.138 15.183 6.786 21.487 10.99l7.807 5.203l-4.305 6.455l-3.062 12.258c6.716-1.956 13.215-4.075 19.40\
2-6.397c14.31-78.736-.85-173.86-16.89-254.565c-26.305-20.51-54.004-34.237-82.174-41.132v6.31l-2.75 2.746c-10.55 10.552-2\
5.398 15.26-39.993 15.26s-29.442-4.708-39.994-15.26l-2.75-2.746v-6.31zm75.98 55.876l13.39 13.145l-6.572 6.695c-12.91 13.\
147-27.168 19.604-41.277 18.865c-14.108-.74-26.793-8.077-38.39-18.442l-6.995-6.253l12.504-13.99l6.996 6.25c9.774 8.735 1\
8.788 13.273 26.867 13.696s16.495-2.67 26.905-13.272zm-149.998 3.885c19.807 0 41.364 9.12 60.852 19.946c19.487 10.826 36\
.416 23.397 45.862 32.843l-13.268 13.267c-7.234-7.234-23.665-19.683-41.708-29.707s-38.186-17.584-51.74-17.584v-18.765zm2\
33.52 0v18.765c-13.552 0-33.695 7.56-51.738 17.584s-34.474 22.473-41.708 29.707l-13.268-13.267c9.446-9.446 26.375-22.017\
 45.862-32.843s41.045-19.946 60.853-19.946zm-226.887 36.11c16.68 16.68 47.577 47.29 93.447 47.29v.316l16.757-24.214l16.6\
03 24.475v-.578c45.87 0 76.767-30.61 93.447-47.29l13.268 13.266c-8.234 8.233-21.14 21.197-38.61 32.218c4.916 4.755 7.998\
 11.397 7.998 18.697c0 14.283-11.78 26.063-26.063 26.063s-26.062-11.78-26.062-26.063c0-.183.01-.364.014-.546c-3.9.798-7.\
922 1.415-12.06 1.828l28.074 41.386l-3.79 5.315c-7.152 10.026-16.657 15.68-26.033 18.204s-18.523 2.41-26.863 2.41s-17.49\
6.107-26.944-2.4s-19.065-8.05-26.67-17.95l-4.17-5.425l28.773-41.58c-4-.41-7.887-1.017-11.662-1.79c.004.183.014.364.014.5\
47c0 14.283-11.78 26.063-26.062 26.063s-26.063-11.78-26.063-26.063c0-7.3 3.082-13.942 7.998-18.696c-17.47-11.02-30.376-2\
3.984-38.61-32.217l13.268-13.267zm-128.076 16.11c2.95 6.932 8.367 15.73 16.54 27.413c12.455 17.8 29.556 41.635 46.575 75\
.674c1.848 3.697 4.587 6.08 8.64 7.774c.07-13.807.677-27.726 1.7-41.656l-24.876-21.55l12.286-14.184l14.638 12.68a899 899\
 0 0 1 3.23-26.948c-7.94-6.23-17.723-10.416-28.564-13.373c-16.628-4.535-34.943-5.58-50.17-5.83zm476.406 0c-15.226.25-33.\
54 1.295-50.17 5.83c-10.84 2.957-20.623 7.142-28.562 13.373a899 899 0 0 1 3.23 26.947l14.638-12.68l12.286 14.185l-24.875\
 21.55c1.02 13.93 1.628 27.848 1.7 41.656c4.05-1.694 6.79-4.077 8.638-7.774c17.02-34.04 34.12-57.873 46.575-75.674c8.173\
-11.682 13.59-20.48 16.54-27.412zm-238.28 40.48L221.81 307.04c3.74 3.347 7.608 5.175 12.06 6.356c6.265 1.663 13.79 1.772\
 22.13 1.772s15.874-.117 21.982-1.762c4.345-1.17 8.01-2.94 11.476-6.216zm-66.643.292c-4.142 0-7.298 3.155-7.298 7.297c0 \
4.14 3.156 7.297 7.298 7.297c4.14 0 7.297-3.156 7.297-7.297c0-4.142-3.156-7.298-7.297-7.298zm133.44 0c-4.14 0-7.297 3.15\
5-7.297 7.297c0 4.14 3.156 7.297 7.297 7.297c4.142 0 7.298-3.156 7.298-7.297c0-4.142-3.156-7.298-7.298-7.298zm-166.322 6\
7.34c1.684 5.604 3.355 11.28 5.214 16.392c4.053 11.14 9.25 19.18 12.498 22.424l27.458-9.153c-16.38-10.857-31.114-20.08-4\
5.17-29.662zm199.204 0c-14.056 9.583-28.79 18.806-45.17 29.663l27.458 9.153c3.247-3.245 8.445-11.283 12.498-22.424c1.86-\
5.112 3.53-10.788 5.214-16.39zM256 375.634c-41.212 0-82.64 7.558-105.97 20.12l13.58 54.32c61.668 14.57 123.112 14.57 184\
.78 0l13.58-54.32c-23.33-12.562-64.758-20.12-105.97-20.12m-.018 10.543c23.4-.08 46.826 4.167 70.074 13.005l8.77 3.334l-6\
.67 17.542l-8.77-3.336c-42.466-16.144-84.223-15.572-126.88.04l-8.814 3.226l-6.448-17.623l8.81-3.223c23.152-8.473 46.527-\
12.883 69.928-12.964z"/>',"owl":'<path fill="currentColor" d="m70.574 17.27l-4.87 18.044c24.228 6.543 46.02 15.573 65.47\
8 26.704c-21.276 15.76-35.307 42.705-35.307 73.314c0 13.593 2.77 26.463 7.707 37.955c-21.82 20.365-35.004 49.398-35.004 \
87.504c0 70.68 42.857 131.724 104.85 161.005l-30.71 70.36h20.376l27.594-63.216c3.01 1.077 6.05 2.09 9.13 3.02c3.56 2.76 \
7.186 5.25 10.868 7.487l-13.03 52.71h19.28l10.945-44.32c6.856 2.546 13.842 4.224 20.9 5.007v39.312h18.69V452.8c7.872-.90\
6 15.65-2.936 23.255-6.056l11.212 45.412h19.25l-13.44-54.418c3.4-2.222 6.75-4.66 10.036-7.343a193 193 0 0 0 9.537-3.456l\
28.46 65.216h20.376l-31.8-72.863c59.226-30.165 99.74-89.782 99.74-158.502c0-37.114-12.51-65.62-33.32-85.897c5.383-11.896\
 8.435-25.327 8.435-39.56c0-30.5-13.928-57.36-35.073-73.144c19.638-11.334 41.452-20.41 65.396-26.876l-4.87-18.043c-26.26\
 7.092-50.213 17.245-71.75 30c-34.084-18.84-77.19-28.164-120.214-28.114c-40.908.048-81.73 8.575-114.655 25.448c-20.227-1\
1.394-42.7-20.644-67.47-27.333zm182.133 21.4c36.446-.044 72.955 6.705 102.084 20.348c-45.112 31.892-77.918 76.2-97.15 12\
7.79C238.314 134.672 205 88.95 157.073 56.388c27.807-11.744 61.69-17.68 95.635-17.722zm-83.605 68.373c19.4 0 35.33 15.92\
3 35.33 35.32c0 19.4-15.93 35.324-35.33 35.324S133.77 161.76 133.77 142.36c0-19.398 15.932-35.32 35.332-35.32zm179.44 0c\
19.4 0 35.33 15.923 35.33 35.32c0 19.4-15.93 35.324-35.33 35.324c-19.402 0-35.333-15.923-35.333-35.323c0-19.398 15.93-35\
.32 35.33-35.32zm-110.378 80.69c4.052 10.347 7.523 21 10.424 31.913l9.03 33.964l9.03-33.964a289 289 0 0 1 10.405-31.72c1\
4.39 21.47 37.346 35.386 63.236 35.386c14.44 0 27.964-4.346 39.608-11.896c-4.003 70.85-18.94 124.726-39.34 161.416c-23.9\
64 43.104-54.35 62.274-83.537 61.836c-29.184-.438-59.806-20.672-83.803-64.074c-20.432-36.954-35.36-90.513-39.354-160.03C\
145.8 218.65 159.81 223.31 174.8 223.31c25.967 0 48.984-14 63.364-35.58zm-125.266 2.147c.433.61.864 1.22 1.31 1.816c2.16\
5 81.335 18.39 144.056 42.653 187.942a209 209 0 0 0 11.538 18.55c-48.72-28.262-81.132-79.294-81.132-137.394c0-32.026 9.2\
26-54.484 25.632-70.913zm288.282 1.428c15.53 16.296 24.226 38.38 24.226 69.486c0 56.37-30.516 106.083-76.828 134.804a206\
 206 0 0 0 8.315-13.682c24.163-43.46 40.328-106.15 42.628-188.473c.56-.707 1.122-1.41 1.66-2.135zM163.684 250.36c-3.753 \
6.263-6.096 14.53-6.096 23.24c0 20.065 12.095 35.915 26.82 35.915c12.53 0 23.354-11.585 26.21-27.465c-4.692 4.098-10.472\
 6.34-16.456 6.34c-15.98 0-29.423-16.616-30.478-38.03m185.912 2.477c-1.056 21.413-14.496 38.03-30.477 38.03c-5.985 0-11.\
763-2.242-16.458-6.34c2.858 15.88 13.68 27.466 26.21 27.466c14.726 0 26.21-15.85 26.21-35.916c0-8.71-1.732-16.977-5.484-\
23.24zm-68.73 28.97c-3.51 13.094-14.307 23.18-24.53 23.18c-9.984 0-20.61-10.057-23.943-22.507c-.813 3.397-1.752 7.03-1.7\
52 10.796c0 19.225 11.59 34.41 25.698 34.41s25.697-15.185 25.697-34.41c0-3.986-.26-7.9-1.168-11.47zm35.04 66.706c-3.435 \
16.552-14.208 29.013-27.45 29.013c-8.24 0-15.752-4.6-21.024-12.146c.738 18.326 12.065 33.062 25.697 33.062c14.107 0 25.6\
96-15.862 25.696-35.086c0-5.407-1.303-10.277-2.92-14.844zM200.27 349.86c-1.294 4.168-1.752 8.69-1.752 13.497c0 19.224 11\
.59 35.085 25.697 35.085c13.633 0 24.375-14.737 25.113-33.063c-5.272 7.545-12.784 12.146-21.025 12.146c-12.916 0-24.314-\
11.735-28.032-27.666z"/>',"paw-print":'<path fill="currentColor" d="m258.53 16.727l-7.553 10.367s-14.79 20.28-29.64 44.7\
5c-7.424 12.236-14.9 25.517-20.622 38.108c-5.722 12.588-9.965 24.188-9.965 35.076c0 37.323 30.458 67.783 67.78 67.783c37\
.327 0 67.784-30.46 67.784-67.782c0-10.888-4.242-22.488-9.964-35.076c-5.723-12.59-13.162-25.872-20.586-38.108c-14.85-24.\
47-29.676-44.75-29.676-44.75zm0 32.778c4.848 6.853 10.65 14.592 21.245 32.05c7.185 11.838 14.33 24.617 19.565 36.133c5.2\
35 11.518 8.285 22.092 8.285 27.34c0 14.03-5.816 26.627-15.172 35.553a36.4 36.4 0 0 0 2.662-13.698c0-20.197-36.57-70.364\
-36.57-70.364s-36.572 50.167-36.572 70.364c0 4.86.955 9.492 2.675 13.734c-9.377-8.928-15.21-21.54-15.21-35.588c0-5.248 3\
.087-15.822 8.322-27.34c5.234-11.516 12.38-24.295 19.564-36.133c10.594-17.457 16.36-25.195 21.207-32.05zM60.66 79.365l-3\
.285 12.374s-6.49 24.27-11.496 52.45c-2.503 14.09-4.652 29.19-5.44 42.998c-.786 13.807-.538 26.13 3.395 36.28c13.484 34.\
803 52.873 52.214 87.676 38.73c34.803-13.486 52.21-52.913 38.728-87.713c-3.933-10.153-12.09-19.383-21.974-29.055c-9.884-\
9.67-21.653-19.38-32.996-28.105C92.578 99.875 71.463 86.3 71.463 86.3l-10.805-6.936zm394.725 0L444.578 86.3s-21.114 13.5\
74-43.8 31.025c-11.344 8.726-23.114 18.434-33 28.105c-9.883 9.672-18.002 18.902-21.936 29.055c-13.483 34.8 3.888 74.227 \
38.69 87.713c34.804 13.484 74.23-3.927 87.714-38.73c3.934-10.15 4.145-22.473 3.358-36.28s-2.935-28.907-5.438-42.998c-5.0\
06-28.18-11.498-52.45-11.498-52.45l-3.285-12.376zm-11.826 30.55c2.042 8.137 4.64 17.446 8.213 37.56c2.42 13.636 4.46 28.\
142 5.18 40.772s-.255 23.576-2.15 28.47c-5.067 13.076-15.038 22.716-26.98 27.66a36.5 36.5 0 0 0 7.412-11.788c7.298-18.83\
4-8.68-78.824-8.68-78.824s-52.227 33.564-59.523 52.395a36.4 36.4 0 0 0-2.467 13.725c-5.504-11.706-6.38-25.56-1.31-38.648\
c1.897-4.893 8.553-13.598 17.595-22.445c9.042-8.85 20.34-18.203 31.316-26.647c16.206-12.465 24.41-17.6 31.393-22.23zm-37\
1.035.037c6.997 4.64 15.17 9.745 31.355 22.193c10.977 8.444 22.276 17.798 31.318 26.647c9.042 8.847 15.696 17.552 17.592\
 22.445c5.068 13.082 4.197 26.932-1.3 38.635c.063-4.557-.722-9.2-2.47-13.71c-7.295-18.832-59.523-52.396-59.523-52.396s-1\
5.975 59.99-8.678 78.823a36.5 36.5 0 0 0 7.415 11.79c-11.945-4.942-21.92-14.583-26.988-27.663c-1.896-4.894-2.872-15.84-2\
.152-28.47s2.797-27.137 5.22-40.772c3.568-20.096 6.167-29.375 8.212-37.523zm184.294 122.39c-43.658 0-79.31 28.473-87.347\
 66.686c-22.89 8.593-43.324 19.73-57.71 34.275c-15.516 15.688-25.112 34.84-25.112 55.518c0 30.856 20.97 57.578 52.124 75\
.997s73.17 29.38 119.322 29.38s87.99-10.95 118.994-29.38s51.832-45.18 51.832-75.996c0-20.867-9.736-40.188-25.48-55.99c-1\
4.613-14.672-35.395-25.875-58.692-34.423c-8.38-37.994-44.513-66.066-87.932-66.066zm0 18.686c37.094 0 66.64 24.44 71.178 \
54.936l.838 5.656l5.44 1.832c23.44 7.892 42.783 19.37 55.92 32.557c13.136 13.187 20.04 27.7 20.04 42.817c0 14.93-6.83 29\
.376-19.52 42.178c3.65-7.606 5.618-15.66 5.618-24.004c0-25.25-31.607-64.705-89.514-79.745q.259-2.356.26-4.774c0-25.574-2\
2.076-46.31-49.308-46.31c-27.233 0-49.31 20.736-49.31 46.31c0 1.543.085 3.065.24 4.568c-58.223 14.926-89.483 54.81-89.48\
3 79.953h-.002c0 8.25 1.937 16.215 5.533 23.743c-12.622-12.743-19.41-27.096-19.41-41.916c0-14.955 6.777-29.303 19.71-42.\
38C137.982 333.37 157.032 321.95 180.09 314l5.402-1.868l.805-5.694c4.324-30.847 33.236-55.41 70.52-55.41z"/>',"pikeman":'\
<path fill="currentColor" d="m406 27.594l-23.625 76.187l-5.844 28.97l-52.25 47.844l-51.5-43.125l-23.405-4.095c8.217-14.3\
3 14.685-32.77 16.406-49.594c10.02-2.28 20.516-5.426 31.69-9.81l-36.283-16.564c-1.964-7.07-16.546-28.484-31.406-27.28h-.\
03c-18.2 4.6-25.82 25.298-28.72 40.718L176.5 90.53c7.87-.307 15.58-.415 23.344-.53c.66 14.1 4.4 27.847 9.97 36.375l-35.1\
58-6.125L106 195.906l77.344 55.875l1.625 16.845l-34.19 215.75h38.376l38.313-169.25l47.874 169.25h37.47l-3.564-16.406l17.\
094 16.405l63.062-322.53c5.01-4.54 9.265-8.483 12.094-11.314c.177-10.537-2.537-18.942-5.094-24.5l1.125-5.686l8.47-92.75z\
m-223.156 125.78l.344 64.095l-31.5-23.75zm88.03 21.25l50.876 45.94s22.993-19.458 44.875-38.533l-57.438 285.564l-42.812-1\
97.53l4.5-95.44z"/>',"pocket-bow":'<path fill="currentColor" d="m77.85 11.848l9.535 70.648l-69.418-11.174l41.508 56.07l-\
11.127 322.715c-11.712 13.235-20.716 28.85-25.823 47.914c74.198-55.834 152.88-71.602 223.606-101.383l-35.913-35.914c-53.\
122 25.232-105.774 42.49-142.547 71.347l9.674-280.54l8.06 10.888l2.2 4.47h71.304L358.723 394.03c15.618-13.627 29.605-28.\
41 42.66-44.645l-229.877-193.78V84.226l-11.86-9.165l273.594-10.66c-29.99 36.36-46.84 89.07-71.39 142.416l36.558 36.56c29\
.22-70.24 45.014-148.09 100.262-221.507c-18.54 4.97-33.69 13.015-46.604 23.603l-.02-.506l-315.437 12.29zm24.613 42.638l5\
0.355 38.916v54.795H99.236l-.607-.146l-38.357-50.988l49 7.89l-6.81-50.466zm248.103 167.48a369 369 0 0 1-26.586 37.727l30\
.727 25.903c11.16-8.75 22.568-17.176 34.06-25.432l-38.2-38.2zm100.006 89.74C414.826 368.52 375.184 412.43 315.88 447.67c\
59.143 20.683 118.488 37.302 178.8 43.98c-8.706-60.66-23.977-120.562-44.108-179.94zm-184.08 5.774c-13.42 10.98-27.58 21.\
186-42.414 30.674l37.47 37.47c8.748-14.57 18.62-27.954 29.327-40.43z"/>',"rat":'<path fill="currentColor" d="M433.5 31.6\
c-8.5 0-15.1 6.58-15.1 14.81s6.6 14.81 15.1 14.81s15.1-6.58 15.1-14.81S442 31.6 433.5 31.6M267 59.05c6.6 15.84 17.1 18.0\
3 31.1 24.77c-11.2 20.98-23.2 51.08-43.5 59.28c-64.7 26.1-98.7 58.3-112.3 98.7c-13.1 39-7 87.2 13.3 145.4c61.8 4.9 127.3\
 9.2 159.4 2.8c-1.3-4.4-5.8-7.5-8.6-9c-28.5-9.8-45.2-10.9-71.5-12l1.1-9.6c2.2-19.6.4-44.3-7.7-61.3c-4.1-8.5-9.5-14.9-16.\
5-18.8s-15.8-5.7-28.4-3.3l-3.2-17.8c13.5-2.4 29.4-.6 40.4 5.4c10.9 6.1 18.7 15.8 23.9 26.7c9.1 18.9 11.1 41.6 9.9 61.8c1\
0 .6 18.9 1.6 26.8 2.9c19.2-30.7 37-60.4 39.5-90.7c-13.8-4-32.4-10.7-34.3-24.4c-2.7-19.6 3.6-45 19.3-55.5c-1 27.8-4.3 43\
.9-2.3 49.7c5.8 10.9 30.3 15.2 40.1 17.4v.1c17.4 4.8 31.9 7 34.8 25.6c18.2-29.5-14.4-45-36.2-54.5l-.1-5.8c-.3-23.5 5.5-3\
9.4 13.5-53.1c8-13.6 17.7-25 26.9-43.2v-.1c-9.4-1.3-19.4-.1-27.1 1.3c5.7-19.9 23.2-23.73 38.6-16.1c5.9-8.3 13.4-18.83 24\
.9-29.96c-12.7-9.39-19.9-20.4-18.1-33.92c-28-3.4-57.4-4.45-78.6 9.84l-4-3.72c-15.7-17.87-60.9-12.3-51.1 11.11m67.9-4.17c\
4 7.92 14.9 12.95 29.2 13.88c-8 6.49-20.7 11.42-30.3 5.24c-7.3-4.71-3.7-13.07 1.1-19.12M129.4 364.6c-14.6 3.2-38.77 7-49\
.63 16c-8.5 7.4-15.03 19.8-16.19 31.4c-1.17 11.6 1.99 21.6 12.85 28.8C120 469.7 165 466.4 205.4 454.9c40.4-11.6 75.4-32.\
6 119.4-22.8c8.4 2.5 15.7 6.5 14.5 15.9c-.4 2.8-1.5 4.8-2.7 6.5c-9.7 10.8-30.9 17.7-33.6 21.5c-6.4 9.2 34.2 2.8 45-7.6c4\
.2-4.2 8.1-13 8.9-21.3s-1.3-15.3-4.9-18.3c-11.2-9.6-24.1-15.1-39.8-15.1c-15.7-.1-34 1.7-53.5 6.5c-39.1 9.6-83.6 27.5-127\
.4 18.6c-17-3.4-27.4-6.8-33.77-14.9c-3.22-4-4.39-10.6-2.48-15.4c7.45-15.2 28.15-17.8 40.95-20.5c-2.4-7.2-4.6-16.4-6.6-23\
.4"/>',"rock-golem":'<path fill="currentColor" d="m227.7 25l-57.9 57.96L183.4 151h145.2l13.6-68.04l-32.8-32.84L282.5 64l\
16.3-24.53L284.3 25zM195 88.44L240 111l-4 17h-41zm122 0V128h-41l-4-17l32-16.05zM154 109.1l-22 11l10.6 17.1l-24.1-10.4L73\
 149.6v16l91.8-13.1zm204 0l-10.8 43.4l91.8 13.1v-16zm-152.4 60.1l-63.3 4.7l-6.6 1l-9.2 62.3l50.2 25.1l44.5-14.8l5.6 17l-\
51.5 17.2l-44.4-22.2l20.4 84.5l95.7 13.6V196.8zm100.8 0L265 196.8v160.8l95.7-13.6l20.4-84.5l-23.8 11.9l-19.6 38.6l-18.8-\
34.2l-33.7-11.3l5.6-17l44.5 14.8l50.2-25.1l-9.2-62.3l-6.6-1zm-189.6 8.4l-61.32 8.7l-30.04 40.1l3.64 25.5l25.38 10.4L33.0\
9 280l6.47 45.3L103 312.7v-57.4zm278.4 0l13.8 77.6v57.4l52 10.4l13.7-13.7l11.9-82.9l-30.1-40.1l-28-4l-4.2 17.9l-9.9-19.9\
zM104.1 330.8L42.78 343l28 126l47.42-11.8zm303.8 0l-14.1 126.4l22.6 5.6l7.9-25.8l17.8 28.1L469.2 343zm-256 31.4L138.1 48\
7h80.3l37.6-75.1l37.6 75.1h30.8l11.6-23l11.5 23h26.4l-13.8-124.8L256 377.1l-41.9-6l-6.1 34.4l-15.3-37.5z"/>',"round-shie\
ld":'<path fill="currentColor" d="M261.563 64.28A191.76 191.76 0 0 0 64.25 256a191.758 191.758 0 1 0 383.5 0A191.76 191.\
76 0 0 0 261.562 64.28zm-4.625 9.126l8.937 5.156v10.313l-8.938 5.156l-8.906-5.155V78.562zm3.53 29.25A153.407 153.407 0 0\
 1 409.407 256a153.407 153.407 0 0 1-306.812 0A153.407 153.407 0 0 1 260.47 102.656zm-11.53 20.03a133.6 133.6 0 0 0-65.1\
57 20.908V368.22a133.6 133.6 0 0 0 65.157 21.092V122.688zm17.687.314v266.125a133.6 133.6 0 0 0 63.438-22.03V145a133.6 13\
3.6 0 0 0-63.438-22m-100.5 34.344A133.6 133.6 0 0 0 122.405 256a133.6 133.6 0 0 0 43.72 98.78V157.345zm-60.72 1.625l8.90\
7 5.155v10.28l-8.906 5.157l-8.937-5.156v-10.28l8.936-5.157zm300.5 0l8.94 5.155v10.28l-8.94 5.157l-8.905-5.156v-10.28l8.9\
06-5.157zm-58.155.093V353.03A133.6 133.6 0 0 0 389.594 256a133.6 133.6 0 0 0-41.844-96.938m57.813 173.125l8.937 5.156v10\
.312l-8.938 5.156l-8.906-5.156v-10.312zm-299.813.718l8.938 5.156v10.313l-8.938 5.156l-8.938-5.155v-10.313l8.938-5.156zm1\
49.906 85.188l8.938 5.156v10.313l-8.938 5.156l-8.906-5.158v-10.31z"/>',"run":'<path fill="currentColor" d="M372.97 24.93\
8c-8.67.168-17.816 3.644-26.69 10.28c-12.618 9.44-24.074 25.203-30.5 44.844c-6.424 19.642-6.48 39.12-1.874 54.157c4.608 \
15.036 13.375 25.225 24.97 29c11.593 3.772 24.724.72 37.343-8.72c12.618-9.44 24.074-25.234 30.5-44.875c6.424-19.642 6.51\
2-39.12 1.905-54.156c-4.607-15.038-13.404-25.196-25-28.97a32 32 0 0 0-8.938-1.563c-.573-.018-1.14-.01-1.718 0zm-155.69 6\
9.78c-21.696.024-43.394 2.203-65.093 7.094c-24.91 29.824-43.848 60.255-52.875 98.47l37.376 17.812c8.273-30.735 21.485-53\
.817 43.375-77c22.706-7.844 45.418-6.237 68.125 1.5c-74.24 65.137-51.17 120.676-80.344 226.47c-42.653 17.867-85.098 20.5\
3-123.25-.002L23 415.625c59.418 27.09 125.736 29.818 190.844 0c20.368-43.443 27.214-88.603 25-132.906C295.31 354.663 323\
.11 398.2 338.78 498.56h57.94c-3.12-14.706-6.21-28.394-9.345-41.218c-22.522-92.133-47.263-139.63-100.22-198.406c9.695-36\
.13 22.143-59.665 52.44-74.282c11.167 19.767 29.982 36.682 51.092 48.906l97.375 1.563l.47-41.03L402 191.968c-8.05-5.556-\
14.925-11.73-20.75-18.314c-14.886 9.08-32.024 12.563-48.156 7.313c-18.422-5.997-31.143-21.962-37.063-41.282c-3.482-11.37\
-4.742-24.05-3.686-37.25c-25.017-4.884-50.047-7.746-75.063-7.72z"/>',"shambling-zombie":'<path fill="currentColor" d="m6\
3.648 18.836l-21.906 5.22l4.174 17.508l21.904-5.22zm55.41 9.576c-10.812.018-19.293 3.666-24.505 10.344c-5.56 7.123-6.867\
 17.012-3.494 28.383s11.602 23.646 23.973 33.288c12.372 9.64 26.29 14.625 38.15 15.125c11.856.5 21.136-3.178 26.696-10.3\
c5.56-7.124 6.866-17.012 3.493-28.382a51 51 0 0 0-1.172-3.434c-8.79 6.754-14.632 18.57-22.014 13.644c-2.02-1.347 4.205-1\
7.284 13.49-28.98a75 75 0 0 0-9.41-10.39l-25.328 12.17l-13.696-12.644c2.028-1.745 18.215-4.463 31.54-5.603c-11.69-8.362-\
24.503-12.712-35.532-13.176a50 50 0 0 0-2.193-.045zm135.215 11.375l-21.128 7.79l6.226 16.888l21.13-7.79zm52.932 22.277l-\
13.496 11.91l14.897 16.883l13.498-11.908zm-265.8 24.73L25.81 95.788l11.25 19.506l15.592-8.992l-11.25-19.505zm155.54 25.3\
3a41 41 0 0 1-2.867 4.192c-9.75 12.493-25.473 17.895-41.658 17.213c-5.973-.252-12.08-1.295-18.166-3.096c-.692 8.702-.662\
 17.523-.018 26.373l7.3-3.37l.5 16.885l12.91 2.485l-7.448 14.898l17.38 15.395l-16.388 6.457l8.444 9.435l-6.967 6.45c10.6\
97 28.977 25.217 55.522 39.002 75.956c16.78 24.877 33.407 70.446 34.106 98.352l-37.594 95.297l113.575 1.187l.793-20.564l\
-7.577-1.32l-12.673 12.322l-10.43-8.94h-8.94l-1.312-9.193l-21.28-3.708l28.37-63.31c1.334-37.238-10.187-63.18-18.72-100.4\
18c17.34 11.887 34.13 23.517 50.22 35.474c3.39-3.158 7.75-5.67 14.87-6.342c4.78 7.99 5.047 14.693 4.413 21.137c25.186 20\
.06 48.29 41.65 68.536 67.356l55.403-96.488l-16.375-9.064l-45.36 43.074c-25.322-34.38-62.046-59.99-101.895-88.56c-3.014-\
9.555-7.292-18.512-12.196-27.055c-3.357 4.796-7.873 9.123-11.627 12.125c-7.314 5.85-20.288 2.142-23.34-3.973c-3.05-6.116\
 11.094-9.658 7.946-15.395c-3.148-5.738-17.153 3.158-21.852-1.987c-4.697-5.145-6.025-13.1 0-19.865c3.768-4.228 12.42-6.0\
17 20.75-5.955a55 55 0 0 1 4.968.266c-8.813-12.567-16.915-24.728-21.516-37.208c29.466 3.21 58.927 6.432 86.832 17.442c5.\
666 15.217 1.188 30.435-4.916 45.652c4.516.913 9.738 1.007 14.41-5.498c12.134-16.9 20.338-37.936 14.387-58.414c-1.382-4.\
756-40.025-14.216-77.795-22.226c27.81-3.497 57.99-5.808 89.506-7.452c14.352 4.97 21.266 19.44 21.828 40.266c15.58-7.543 \
19.9-15.453 20.506-26.77c.937-17.48-12.432-32.673-21.85-35.517c-3.76-1.24-137.436.263-166.195-4.005zM427.02 136.34l-17.3\
15 14.394l11.508 13.842l17.314-14.396zm-343.145 4.61l-5.457 17.154l21.46 6.828l5.456-17.155l-21.46-6.826zm318.168 123.56\
4l-16.05 15.793l12.622 12.832l16.053-15.794zm-258.078 29.894l-5.455 17.153l21.46 6.827l5.454-17.153z"/>',"shield-bash":'\
<path fill="currentColor" d="M274.663 63.02L90.792 80.26l154.193 19.273c5.063-13.339 12.952-24.341 22.541-31.828a52 52 0\
 0 1 7.137-4.683zm19.832 12.803c-5.092.166-10.492 2.296-15.879 6.502c-7.835 6.118-15.009 16.575-18.83 29.688s-3.477 26.0\
99-.289 35.927c3.188 9.829 8.73 16.071 15.633 18.395s14.766.596 22.601-5.522c7.835-6.117 15.01-16.574 18.83-29.687c3.822\
-13.113 3.48-26.1.292-35.928s-8.73-16.07-15.633-18.394a19 19 0 0 0-6.725-.98zm166.85 9.485c-24.113 13.949-46.193 20.298-\
87.233 17.252L340.48 228.452c-.675 2.682-.318 6 1.922 10.87c2.243 4.876 6.355 10.89 11.836 17.607c9.99 12.242 24.527 27.\
16 39.573 44.238c14.56-5.5 28.23-12.828 38.972-20.19c11.841-8.113 20.234-16.95 21.965-19.939l42.027-118.22c-16.748-14.61\
3-29.471-33.974-35.43-57.51m-288.07 51.261L23.652 158.331l89.309 12.988l2.158-5.052zm286.265 2.325l16.941 6.078l-39.123 \
109.037l-37.212 19.181l-8.247-15.998l30.913-15.933zm-259.842 4.394l-70.586 36.043l-29.222 68.422l19.218 8.809l24.905-57.\
764l59.299-22.973l-14.702 75.955l-.963 1.477c-32.725 50.18-71.654 93.41-118.464 134.28L42.722 432.98l17.021 7.245l31.875\
-43.989l1.38-.906c45.476-29.872 75.93-62.333 112.255-94.492l4.533-4.012l5.426 2.686c23.365 11.571 42.934 24.117 62.107 3\
7.705l8.924 6.324l-69.006 65.643l24.649 39.794l17.67-10.308l-20.078-28.477l8.224-5.004c29.884-18.186 49.986-39.43 71.938\
-66.039c-23.653-35.6-42.006-49.433-71.592-71.267l9.908-7.227c34.703-25.312 38.132-54.476 41.61-79.449c-9.203 4.441-19.49\
8 5.772-29.473 2.414c-13.488-4.54-22.924-16.472-27.465-30.473c-.17-.522-.321-1.054-.479-1.584zm116.62 45.04c-1.355 7.027\
-3.324 14.17-6.092 21.349l14.056 9.666l5.938-22.223zm-174.243 97.476l-126.85 17.953l99.67 14.105a599 599 0 0 0 27.18-32.\
058m91.781 82.73l-95.892 21.432l59.406 13.277z"/>',"skeleton":'<path fill="currentColor" d="M266.7 175.748v8.948h33.962a\
10.164 10.164 0 0 1-.094 20.329H266.7v8.948h2.672a10.165 10.165 0 0 1-.252 20.329h-2.42v8.948h1.666a10.165 10.165 0 1 1-\
.252 20.329h-1.425v4.789a10.175 10.175 0 0 1-10.153 9.954h-.147a10.164 10.164 0 0 1-10.018-10.31v-4.433h-1.666a10.164 10\
.164 0 0 1 .105-20.329h1.561v-8.948h-1.666a10.164 10.164 0 0 1 .105-20.329h1.561v-8.948h-33.95a10.164 10.164 0 0 1-6.979\
-17.447a10 10 0 0 1 7.23-2.871h33.71v-8.949h-33.95a10.164 10.164 0 0 1 .104-20.328h33.856v-8.95h-12.008a10.164 10.164 0 \
1 1 .105-20.328h11.893v-9.724a10.164 10.164 0 0 1 9.913-10.258a3 3 0 0 1 .492 0a10.154 10.154 0 0 1 9.913 10.3v9.672h11.\
998a10.164 10.164 0 0 1 6.978 17.457a10.08 10.08 0 0 1-7.23 2.871H266.7v8.939h33.96a10.196 10.196 0 0 1 3.825 19.584a9.4\
 9.4 0 0 1-3.887.744H266.7zm-46.493-61.206a10.19 10.19 0 0 0-9.137-5.742h-.126a10.15 10.15 0 0 0-4.558 1.11l-29.225 14.6\
18a10.164 10.164 0 0 0 8.76 18.306l.304-.146l29.236-14.67a10.185 10.185 0 0 0 4.746-13.476m118.733 20.203a10.185 10.185 \
0 0 0-4.328-13.727l-.251-.126l-29.235-14.67a10.164 10.164 0 1 0-9.127 18.16l29.235 14.617a10.175 10.175 0 0 0 13.706-4.2\
65zm-156.487 23.65a10.12 10.12 0 0 0-7.178-3.08h-.262a10.175 10.175 0 0 0-10.017 10.268v58.513a10.164 10.164 0 0 0 10.02\
8 10.3h.146a10.175 10.175 0 0 0 10.154-9.913a4 4 0 0 0 0-.46v-58.398a10.1 10.1 0 0 0-2.87-7.23zm154.234-3.08a10.175 10.1\
75 0 0 0-10.017 10.268v58.513a10.164 10.164 0 0 0 10.028 10.3h.21a9 9 0 0 0 3.447-.566a10.3 10.3 0 0 0 6.643-9.347a4 4 0\
 0 0 0-.46v-58.398a10.164 10.164 0 0 0-10.049-10.31zm-36.497 114.77a10.2 10.2 0 0 0-5.386 1.76l-38.278 25.526l-38.247-25\
.494a10.1 10.1 0 0 0-5.742-1.792a9.8 9.8 0 0 0-4.872 1.216a10.2 10.2 0 0 0-5.24 8.927a10.1 10.1 0 0 0 4.6 8.54l43.874 29\
.256a10.1 10.1 0 0 0 12.501-.775l42.69-28.45a10.164 10.164 0 0 0-5.9-18.714m-80.276 51.429a10.12 10.12 0 0 0-7.178-3.08h\
-.262a10.175 10.175 0 0 0-10.017 10.268v58.512a10.164 10.164 0 0 0 10.028 10.3h.146a10.175 10.175 0 0 0 10.154-9.912a4 4\
 0 0 0 0-.46v-58.387a10.1 10.1 0 0 0-2.86-7.241zm87.82 0a10.1 10.1 0 0 0-7.177-3.08h-.262a10.175 10.175 0 0 0-10.007 10.\
268v58.512a10.164 10.164 0 0 0 10.028 10.3h.23a8.9 8.9 0 0 0 3.438-.565a10.32 10.32 0 0 0 6.632-9.357a4 4 0 0 0 0-.44v-5\
8.397a10.1 10.1 0 0 0-2.87-7.241zm-87.82 93.48a10.1 10.1 0 0 0-7.178-3.082h-.262a10.175 10.175 0 0 0-10.017 10.27v58.512\
a10.164 10.164 0 0 0 10.028 10.3h.146a10.175 10.175 0 0 0 10.154-9.913a4 4 0 0 0 0-.46v-58.398a10.1 10.1 0 0 0-2.86-7.23\
zm-37.46-165.426a10.1 10.1 0 0 0-7.179-3.08h-.262a10.175 10.175 0 0 0-10.017 10.268v21.806a10.164 10.164 0 0 0 10.028 10\
.3h.146a10.175 10.175 0 0 0 10.154-9.912a4 4 0 0 0 0-.461v-21.68a10.1 10.1 0 0 0-2.87-7.241m161.673 3.668a10.1 10.1 0 0 \
0-7.178-3.081h-.262a10.175 10.175 0 0 0-10.017 10.269v21.774a10.164 10.164 0 0 0 10.028 10.3h.21a9 9 0 0 0 3.447-.565a10\
.3 10.3 0 0 0 6.643-9.347a4 4 0 0 0 0-.461v-21.66a10.1 10.1 0 0 0-2.871-7.23zm-36.382 161.757a10.1 10.1 0 0 0-7.178-3.08\
h-.261a10.175 10.175 0 0 0-10.007 10.268v58.513a10.164 10.164 0 0 0 10.028 10.3h.21a9 9 0 0 0 3.447-.566a10.31 10.31 0 0\
 0 6.643-9.357a4 4 0 0 0 0-.44v-58.408a10.1 10.1 0 0 0-2.882-7.23M285.74 59.467c0 17.363-13.13 38.467-28.292 38.467s-30.\
157-21.02-30.157-38.467C227.29 34.193 242.265 21 257.448 21s28.334 13.109 28.334 38.467zm-34.086-3.51a9.095 9.095 0 1 0-\
9.096 9.095a9.095 9.095 0 0 0 9.137-9.095zm27.883 0a9.095 9.095 0 1 0-9.095 9.095a9.095 9.095 0 0 0 9.137-9.095z"/>',"sl\
eepy":'<path fill="currentColor" d="M249.094 18.25c-42.675 0-81.852 25.486-110.938 68.438C109.07 129.637 90.72 189.74 90\
.72 256.28c0 66.543 18.35 126.643 47.436 169.595s68.263 68.47 110.938 68.47s81.883-25.518 110.97-68.47c29.084-42.952 47.\
436-103.052 47.436-169.594c0-66.54-18.352-126.64-47.438-169.592C330.978 43.736 291.77 18.25 249.094 18.25m-128.97 241.31\
3c18.356 18.096 37.528 26.765 55.72 27.562c18.19.797 35.927-6.096 52.125-21.5l12.874 13.53c-19.214 18.274-42.25 27.658-6\
5.813 26.626c-23.56-1.03-47.1-12.3-68-32.905zm264.782 0l13.125 13.312C377.135 293.48 353.564 304.75 330 305.78c-23.563 1\
.033-46.598-8.35-65.813-26.624l12.875-13.53c16.2 15.403 33.934 22.296 52.125 21.5c18.192-.798 37.365-9.467 55.72-27.563z\
M251.562 371.656c36.423-.156 72.996 19.144 77.438 58.406c-51.33 13.296-102.67 12.767-154 0c3.858-38.638 40.14-58.25 76.5\
63-58.406z"/>',"slime":'<path fill="currentColor" d="M269.614 30.044c-41.094.11-65.414 10.652-81.03 26.75c-16.656 17.17-\
24.139 42.145-28.03 71.115c-3.893 28.97-4.132 61.396-7.866 92.127s-10.966 60.248-30.557 82.406c-15.817 17.892-42.361 25.\
805-62.95 35.092c-10.296 4.643-19.02 9.523-23.905 14.351s-6.475 8.28-4.984 15.149c1.096 5.052 1.608 4.95 5.66 5.863c.26.\
059.576.099.865.147c.557 5.33.8 11.75-.547 15.793c-2.607 7.825-15.762 11.07-15.469 19.314c.375 10.517 11.005 24.543 21.4\
4 23.178c9.19-1.203 13.373-15.322 12.992-24.582c-.206-4.997-6.993-7.761-8.076-12.643c-1.234-5.558.271-14.423 1.748-20.93\
7c2.398-.154 4.955-.365 7.662-.627c17.928-1.738 42.524-4.773 62.908 10.922l.188.144l.18.154c8.02 6.876 11.601 15.838 13.\
708 23.77c2.107 7.931 3.122 15.205 5.084 20.517c1.963 5.313 4.028 8.479 9.606 11.131c5.527 2.63 15.524 4.371 32.275 2.87\
5c6.943-1.197 23.278-9.063 40.928-16.4c17.776-7.39 37.824-14.455 57.451-11.662c22.195 3.158 36.671 21.628 50.092 35.969c\
6.71 7.17 13.151 13.532 19.105 17.296c5.955 3.765 10.752 5.103 16.756 3.752c3.784-.85 6.019-2.717 8.604-6.716s4.872-10.0\
23 7.088-16.815c4.43-13.584 8.153-30.887 22.523-41.054c15.43-10.919 35.04-9.373 51.36-9.366c2.497.001 4.914-.024 7.236-.\
088c1.676 6.563 3.632 16.245 2.43 22.186c-1.07 5.28-8.3 8.397-8.44 13.781c-.322 12.39 5.349 32.649 17.742 32.672c12.318.\
023 18.463-20.109 17.758-32.406c-.326-5.692-7.844-8.637-9.877-13.963c-2.372-6.216-3.17-17.085-3.437-24.25c3.643-1.11 5.6\
47-2.575 6.986-4.809c1.073-1.79 1.352-3.25.978-5.77c-.373-2.519-1.69-5.98-4.097-9.984c-4.815-8.008-13.776-17.92-24.324-2\
8.353c-21.097-20.867-48.347-43.68-62.825-67.358c-4.863-7.952-8.993-16.588-12.576-25.705a271 271 0 0 0-21.726-.51c-.277 9\
.449-.298 27.428 3.062 37.31c3.313 9.743 17.026 11.318 17.207 25.634c.193 15.237-6.193 39.866-21.422 40.383c-15.972.541-\
25.213-24.753-25.283-40.735c-.06-13.684 12.29-14.826 14.397-23.879c1.635-7.029.603-17.906-.751-26.676c-1.116-5.49-5.266-\
11.503-12.227-10.64c-33.643 3.153-66.13 10.934-98.915 17.518c3.746-21.205 11.727-47.904 35.3-65.721a74 74 0 0 1 4.52-3.1\
54c-.304 5.65-.976 11.957-2.492 16.06c-1.742 4.717-9.088 7.325-8.68 12.336c.611 7.504 8.295 16.512 15.815 16.13c8.506-.4\
34 16.796-11.492 15.943-19.966c-.404-4.016-7.606-4.097-9.29-7.765c-2.548-5.546-1.784-15.554-.835-22.373c21.352-9.2 44.72\
1-6.84 64.479.29c8.004 2.89 13.774 7.568 18.152 13.231c-4.283-18.421-7.608-37.494-11.049-56.047c-4.684 11.104-23.122 12.\
455-42.303 4.672c15.512-9.746 25.996-23.802 35.4-38.783c-5.935-25.782-13.52-48.61-24.792-64.387c-11.33-15.859-25.448-25.\
085-48.428-25.775a258 258 0 0 0-8.445-.12zm-41.33 90.005c.635-.009 1.278.256 1.91.832c17.36 15.839 31.196 35.58 54.338 4\
1.11c-10.236 9.53-31.876 14.4-57.028 1.125c-10.858-17.297-5.365-42.982.78-43.067m41.023 318.409c-16.932.1-38.307 8.538-3\
6.385 22.369c3.127 22.496 55.236 28.997 67.424 9.832c6.62-10.41-8.522-27.451-20.367-30.903c-3.094-.901-6.764-1.321-10.67\
2-1.298"/>',"snake":'<path fill="currentColor" d="M301.563 20.22c-8.64-.033-17.075.304-25.22.968c-200.737 0-184.708 197.\
468 0 226c184.71 28.53 137.485 190.906 9.907 190.906c-84.162 0-140.85-19.887-181.03-64.156c-42.064-46.34-12.496-99.594 4\
4.28-51.938c57.026 47.867 100.32 83.576 171.813 28c-89.54 29.698-124.626-42.73-188.313-81.875c-60.388-37.117-138.036 38.\
746-86 121.25c43.402 68.815 152.713 107.78 243.344 107.78c220.645 0 259.324-271.296 63.094-301.936c-69.28-10.818-119.376\
-23.398-143.688-61.907c-17.817-28.226 32.672-85.843 97.656-59.688c9.406 15.75 13.877 35.578 15.375 65.47l83.5 39.53l3.22\
-5.438l.063.125c8.535-4.49 14.952-14.657 20.906-26.03c-10.923 4.674-23.103 4.475-34.69 1.468a85 85 0 0 1-8.092-6c-23.392\
-19.585-28.737-45.978-11.938-58.97c12.435-9.615 33.52-9.19 53.125-.374c8.603 18.074 9.702 35.265 11.188 52.5c10.24-14.02\
4 15.704-29.453 18.562-45.656l10.72-18.063C421.43 35.528 357.307 20.423 301.56 20.22zm42.812 22.06c13.64.758 28.504 1.62\
5 41.72 9.407l-9.47 16.126c-8.187-4.822-19.96-6.137-33.28-6.876l1.03-18.656z"/>',"spartan-helmet":'<path fill="currentCo\
lor" d="M253.714 20.358c-8.79.075-17.448.82-25.89 2.308c-46.55 8.208-89.423 26.157-121.225 52.065c-31.803 25.908-52.572 \
59.39-56.316 100.053l-.004.04l-.004.04c-8.45 83.885 39.397 152.37 65.604 181.553c5.21 5.804 7.064 13.574 6.533 20.862s-3\
.04 14.494-6.598 21.838c-7.114 14.688-18.703 30.06-31.03 44.457c-13.957 16.303-27.375 29.703-37.75 39.627c7.203-1.214 14\
.764-4.37 22.67-9.368c14.66-9.265 29.554-24.475 42.097-41.298c12.543-16.824 22.807-35.28 28.802-50.586c2.998-7.654 4.912\
-14.54 5.614-19.72c.7-5.178-.177-8.39-.354-8.687c-15.34-25.73-31.257-52.027-40.687-79.112s-12.2-55.565-.073-83.35c25.223\
-57.79 78.02-85.085 130.772-89.605c52.61-4.508 105.963 12.396 136.545 44.71l23.292 22.474l69.254-41.47c-20.34-26.314-55.\
49-55.33-96.24-76.257c-33.546-17.226-70.702-28.978-106.18-30.428q-4.436-.182-8.832-.144zM372.42 146.184l-.058-.057l.31.3\
13c-.083-.087-.17-.17-.25-.256zM244.814 118.95a167 167 0 0 0-7.4.457c-3.562.305-7.11.73-10.64 1.255l9.628 45.077a117 117\
 0 0 1 17.646-3.564l-9.233-43.226zm43.85 3.658c-4.866 12.845-7.33 25.916-6.978 39.04c6.034.48 12.086 1.335 18.12 2.557c-\
.868-12.19 1.306-24.43 6.362-36.98a173 173 0 0 0-17.504-4.617m-106.672 11.79c-6.112 3.028-12 6.54-17.612 10.532c17.55 8.\
862 29.7 22.763 34.715 39.594a107.4 107.4 0 0 1 15.564-10.063c-6.122-16.257-17.577-30.086-32.666-40.063zm88.136 44.796q-\
1.734-.003-3.457.047q-4.014.113-7.952.502c-41.993 4.176-77.31 30.258-87.475 90.07c-2.198 12.94 4.293 42.822 12.246 67.66\
c7.952 24.836 16.634 45.517 16.634 45.517l.504 1.198l.143 1.295c1.96 17.7-9.11 34.967-21.212 52.26c-8.036 11.486-16.43 2\
2.104-23.97 31.72c24-1.35 45.963-11.985 67.177-30.947c-.124-.5-.17-.71-.313-1.297c-.866-3.594-1.955-8.697-1.687-14.68c.4\
46-9.983 5.674-21.958 18.818-31.868c-24.577-35.02-28.898-78.757-24.06-115.027l.886-6.65l6.626-1.05c58.715-9.29 97.246-28\
.81 139.34-54.593c-27.566-21.88-61.198-34.115-92.25-34.158zm120.197 37.84c-48.424 30.517-91.56 55.67-157.556 67.35c-3.25\
3 33.408 2.427 71.84 25.226 100.798c12.607.61 23.264 6.977 29.904 16.184c6.747 9.353 9.946 21.162 10.83 33.628c23.288 21\
.426 62.97 39.024 97.764 56.655c-3.17-39.444-.296-76.34-14.538-114.11l-62.842-25.3l-.062-.027c-14.313-6.018-23.332-13.79\
2-26.512-24.03c-3.18-10.236-.874-19.966 1.188-31.064l2.2-11.852l10.74 5.476c23.407 11.94 51.394 20.52 77.548 20.065l6.58\
2-.116l2.103 6.238c10.593 31.436 12.912 56.612 15.752 82.203l7.787 3.113c4.126-29.38 1.912-68.686-3.862-104.425c-5.463-3\
3.817-14.72-65.03-22.252-80.788zM223.397 441.148c-.01.444.094.455.01.04c-.002-.008-.01-.033-.01-.04"/>',"spear-hook":'<p\
ath fill="currentColor" d="M18.506 19.895v37.56L135.11 174.06l33.755-33.757L48.97 19.895H18.507zm296.924 81.607c-8.398 1\
7.695-17.58 34.514-27.555 50.48c53.052 55.6 109.094 165.155 145.602 270.827l6.332 18.327l-18.28-6.467c-104.687-37.034-22\
0.62-91.264-274.374-141.967c-15.972 9.98-32.793 19.165-50.49 27.563c53.693 35.685 121.57 69.222 189.496 95.166c-14.437 7\
.188-29.938 13.59-46.58 19.27l.002.003c68.264 38.63 175.57 65.47 254.412 64.127c1.33-78.052-27.08-188.95-64.127-254.416c\
-5.76 16.87-12.257 32.57-19.56 47.166c-26.458-69.205-60.387-138.182-94.88-190.08zm-117.858 36.523L135.79 199.81c34.207 3\
1.62 67.775 56.763 94.798 71.598c14.454 7.935 27.094 12.95 36.334 14.762s13.778.34 15.564-1.445s3.26-6.326 1.448-15.565s\
-6.83-21.88-14.764-36.334c-14.835-27.023-39.976-60.59-71.598-94.8zm79.762 30.08q-6.99 10.214-14.457 19.926c8.892 12.557 \
16.52 24.587 22.676 35.802c8.515 15.51 14.306 29.43 16.718 41.73c2.414 12.3 1.528 24.28-6.57 32.377c-8.096 8.096-20.076 \
8.982-32.376 6.57c-12.3-2.413-26.22-8.206-41.73-16.72c-11.1-6.094-23-13.632-35.414-22.405a448 448 0 0 1-22.877 16.76c47.\
263 42.21 149.664 92.317 245.545 127.873c-35.19-95.766-86.347-192.602-131.514-241.913z"/>',"spider-face":'<path fill="cu\
rrentColor" d="M16 17.188v236.656c0 20.48 19.324 40.365 48.156 57.47c11.504-6.066 23.26-9.564 34.813-9.564c29.023 0 53.4\
53 20.3 62.093 48.188c1.888.495 3.752.863 5.625 1.343c13.824-9.92 26.255-12.217 34.687-12.217c17.552 0 33.037 9.688 42.1\
25 24.312c4.288.208 8.717.53 12.78.53c4.177 0 8.507-.18 12.94-.436c9.087-14.69 24.586-24.408 42.186-24.408c8.08 0 19.85 \
2.198 32.97 11.094c2.655-.736 5.296-1.576 7.968-2.344c9.216-26.784 33.18-46.03 61.47-46.03c10.27 0 20.71 2.715 30.998 7.\
53C475.325 291.6 496 271.923 496 253.97V17.187zm67.53 126.28c20.72 0 37.5 16.796 37.5 37.532c0 20.72-16.78 37.5-37.5 37.\
5S46 201.72 46 181s16.81-37.53 37.53-37.53zm345.126 0c20.72 0 37.53 16.796 37.53 37.532c.002 20.72-16.81 37.5-37.53 37.5\
s-37.53-16.78-37.53-37.5s16.81-37.53 37.53-37.53zM76.97 155.282c-9.112 0-16.5 7.39-16.5 16.5c0 9.112 7.388 16.5 16.5 16.\
5c9.11 0 16.5-7.388 16.5-16.5c0-9.11-7.39-16.5-16.5-16.5m345.124 0c-9.11 0-16.5 7.39-16.5 16.5c0 9.112 7.39 16.5 16.5 16\
.5s16.5-7.388 16.5-16.5c0-9.11-7.39-16.5-16.5-16.5m-241.03 11.97c33.135 0 60 26.848 60 60c.014 33.136-26.85 60.03-60 60.\
03c-33.137 0-60.033-26.894-60.033-60.03s26.897-60 60.032-60zm150.06 0c33.137 0 60 26.848 60 60c.017 33.136-26.847 60.03-\
60 60.03c-33.135 0-60.03-26.894-60.03-60.03s26.895-60 60.03-60M170.563 182.5c-16.577 0-30.03 13.423-30.03 30s13.453 30.0\
3 30.03 30.03s30-13.453 30-30.03s-13.422-30-30-30m150.032 0c-16.578 0-30 13.423-30 30s13.422 30.03 30 30.03s30.03-13.453\
 30.03-30.03s-13.453-30-30.03-30M100.03 193.563c-3.63 0-6.593 2.96-6.593 6.593s2.962 6.563 6.594 6.563s6.564-2.932 6.564\
-6.564s-2.93-6.594-6.563-6.594zm345.126 0c-3.632 0-6.594 2.96-6.594 6.593s2.962 6.563 6.594 6.563s6.563-2.932 6.563-6.56\
4s-2.932-6.594-6.564-6.594zM207.47 242.875c-8.29 0-15 6.71-15 15s6.71 15.03 15 15.03c8.287 0 15-6.74 15-15.03s-6.713-15-\
15-15m150.06 0c-8.287 0-15.03 6.71-15.03 15s6.743 15.03 15.03 15.03c8.29 0 15-6.74 15-15.03s-6.71-15-15-15m56.314 81.375\
c-25.584 0-43.156 23.245-43.156 47.47c31.408 25.71 51.75 67.292 51.75 114.092c0 3.008-.06 6.008-.157 9c29.105-24.928 46.\
94-58.54 46.94-95.5c0-20.624-5.565-40.165-15.533-57.78c-14.368-12.257-27.955-17.282-39.843-17.282zM99 324.28c-11.872 0-2\
5.49 4.995-39.875 17.25c-9.968 17.617-15.5 37.19-15.5 57.814c0 36.944 17.818 70.556 46.906 95.5c-.11-2.976-.155-5.992-.1\
55-9c0-46.8 20.373-88.398 51.78-114.094c.017-24.24-17.57-47.47-43.155-47.47zm102.406 35.845c-8.144 0-17.488 3.5-27.344 1\
2.125c-6.832 12.4-10.656 26.175-10.656 40.688c0 26.016 12.25 49.666 32.22 67.218c-.08-2.096-.126-4.2-.126-6.312c0-32.944\
 13.98-62.217 35.53-80.313c0-17.023-12.072-33.405-29.624-33.405zm110.03 0c-17.55 0-29.623 16.382-29.623 33.438c21.552 18\
.096 35.5 47.352 35.5 80.312c0 2.112-.014 4.216-.094 6.313c19.967-17.568 32.217-41.203 32.217-67.22c0-14.51-3.808-28.287\
-10.656-40.687c-9.855-8.623-19.182-12.17-27.342-12.155z"/>',"star-swirl":'<path fill="currentColor" d="m436.406 29.625l-\
18.094 42.22l-48.562 5.905l42.156 25.656l1.375 13.47C367.938 90.74 302.435 75.36 214.78 82.31l-20.186-3.343l-24.125-38.4\
07l.5 39.78l-49.22 16.438l55.063 4.564l7.843 33.78l17.094-37.78l17.906-2.75c203.993 22.03 277.475 204.75 77.875 207.625l\
5.22-37.595l36.75-43.72l-51.344-24.968l-30.22-48.468l-39.623 41.124l-4.125 1.03C-8.4 163.078-31.708 304.485 98.844 376.1\
25l-11.938 12.688L39.844 374.5l33.03 39.406l-15.124 42.53l36.375-31.155l47.03 18.095l-30.374-43.875l4.69-15.03c62.43 28.\
648 153.852 42.16 270.5 20.717c-241.042 33.38-364.142-137.94-219.283-195.687l23.032 43.25l-4 56.97l56.218-9.97l19.25 7.8\
13c218.255 102.608 297.46-83.917 171.843-177.75l14.376-22.22l46.47-16.5l-41.907-14.812l-15.564-46.655zM34.53 79.03l4.845\
 26.095l-19.47 22l27.22-3.25l17.563 23.344l.687-29.47l24.78-17.906l-33.218-1.72zm358.564 298.5l14.25 51.658l-31.375 41.0\
62l49.592-12.688l33.688 34.282l-2.53-51.406l35.217-30.375l-51.593 1.562l-47.25-34.094z"/>',"sun-priest":'<path fill="cur\
rentColor" d="M478.6 22.09c-11.2 11.31-19.5 24.46-26.3 38.48l25 37.39c4.4-3.16 9.9-6.06 16.9-8.54c-20.7-10.02-26.7-29.08\
-10.3-44.81zm-445.2.59L28.1 45.2c16.4 15.73 10.4 34.79-10.3 44.81c6.7 2.39 12.03 5.16 16.41 8.18l25.13-37.72C52.66 46.71\
 44.39 33.8 33.4 22.68m187 4.16l-17.2 5.26l9.1 29.74c5.4-2.42 11.1-4.42 17-5.95zm70.8 0l-8.9 29.05c5.9 1.53 11.6 3.53 17\
 5.95l9.1-29.74zm-141 28.27l-12.8 12.72l28.8 28.89c1-1.11 1.9-2.2 2.9-3.28c3.1-3.36 6.3-6.6 9.7-9.68zm211.2 0l-28.6 28.6\
5c3.4 3.08 6.6 6.32 9.7 9.68c1 1.06 1.9 2.14 2.8 3.22l28.9-28.83zM255.8 70.47c-29 0-54.7 14.55-73.3 35.03c-16.1 17.7-26.\
5 39.8-29 59h204.6c-2.5-19.2-12.9-41.3-29-59c-18.6-20.48-44.3-35.03-73.3-35.03M61.38 89.87L40.52 121.1c-7.14 61 8.68 105\
.3 31.39 126.3C83.38 258 96.3 262.9 110 262c13.7-.8 28.6-7.6 43.4-22.4l11.9-11.9l3.3 16.5c7.8 38.7 23.2 69.4 40.2 90.1c1\
6.9 20.7 35.5 30.7 47 30.7s30.1-10 47-30.7c17-20.7 32.4-51.4 40.2-90.1l3.3-16.5l11.9 11.9c14.8 14.8 29.7 21.6 43.4 22.4c\
13.7.9 26.6-4 38.1-14.6c22.7-21 38.5-65.3 31.4-126.3l-20.9-31.23c-15.4 40.03-35.1 68.73-63.4 87.63c-13 8.6-27.5 15.1-44 \
19.7c-4.2 17.9-14.7 38.6-27.5 57.8c-8.3 12.5-17.7 24-27.5 32.7c-9.9 8.8-20.2 15.3-32 15.3s-22.1-6.5-32-15.3c-9.8-8.7-19.\
2-20.2-27.5-32.7c-12.8-19.2-23.3-39.9-27.5-57.8c-16.5-4.6-31-11.1-44-19.7c-28.28-18.9-47.97-47.6-63.42-87.63M114.6 117l-\
5.6 17l30.5 10.1c1.8-5.5 4-11.1 6.6-16.6zm282.4 0l-31.5 10.5c2.6 5.5 4.8 11.1 6.6 16.6l30.5-10.1zm-177.5 65.5c5.7 17.9 2\
0.2 30 36.3 30s30.6-12.1 36.3-30zm-30 19.5c4.7 13 12.4 29 21.8 43c7.7 11.5 16.3 22 24.5 29.3c8.1 7.2 15.8 10.7 20 10.7s1\
1.9-3.5 20-10.7c8.2-7.3 16.8-17.8 24.5-29.3c9.4-14 17.1-30 21.8-43c-6.7 1.2-13.7 2.2-21 2.9c-10.3 15.4-26.5 25.6-45.3 25\
.6s-35-10.2-45.3-25.6c-7.3-.7-14.3-1.7-21-2.9m-4.6 130.3c-14.8 56.6-37.6 115.1-57 156.7c48.5-10.6 80.3-10.3 118.9.9V382.\
1c-17.7-3.4-35.7-16.5-52-36.4c-3.4-4.2-6.7-8.6-9.9-13.4m141.8 0c-3.2 4.8-6.5 9.2-9.9 13.4c-16.3 19.9-34.3 33-52 36.4v107\
.8c38.6-11.2 70.4-11.5 118.9-.9c-19.4-41.6-42.2-100.1-57-156.7"/>',"surprised":'<path fill="currentColor" d="m119.75 21.\
125l46.313 85.97L19.53 77.904l110.595 88.22l-95.53 21.906l118.81 32.532l-54.218 49.032l89.876-7.22a148 148 0 0 1-2.938-2\
9.405c0-33.145 10.464-63.34 27.875-85.595c17.41-22.254 42.197-36.688 69.813-36.688c.447 0 .898.024 1.343.032L258.25 26.3\
12L234.78 93.72L119.75 21.124zm164.063 108.25c-21.154 0-40.524 10.877-55.094 29.5c-14.572 18.623-23.907 44.906-23.907 74\
.094c0 30.247 10.36 57.38 25.937 76.155l10.125 12.22l-15.594 2.936c-44.37 8.354-65.334 25.41-77.5 54.033c-11.426 26.885-\
13.802 65.837-14.06 115.625h46.186v-50.75h18.688v50.75h167.53v-50.75h18.72v50.75h50.53c-.03-50.187-.558-90.043-10.937-11\
7.282c-11.042-28.982-31.384-46.105-79.75-53.72l-15.875-2.498l10.032-12.532c14.82-18.577 23.97-45.282 23.97-74.937c-.002-\
29.19-9.337-55.472-23.908-74.095c-14.57-18.623-33.94-29.5-55.094-29.5zM251.905 193.5c12.803 0 23.188 17.03 23.188 38.063\
c0 21.035-10.385 38.093-23.188 38.093s-23.187-17.058-23.187-38.094c0-21.035 10.384-38.062 23.186-38.062zm64.406 0c12.803\
 0 23.188 17.03 23.188 38.063c0 21.035-10.385 38.093-23.188 38.093s-23.187-17.058-23.187-38.094c0-21.035 10.385-38.062 2\
3.188-38.062z"/>',"swordman":'<path fill="currentColor" d="M467.838 35.848c-53.208 3.518-101.284 8.091-139.14 50.18c9.86\
9 29.563 26.168 65.884 46.613 95.234c20.504 29.436 44.758 50.59 68.61 53.297c35.265-33.057 53.699-112.599 23.917-198.711\
M189.8 46.02a70.936 54.43 66.039 0 0-15.987 3.638a70.936 54.43 66.039 0 0-20.931 86.928a70.936 54.43 66.039 0 0 51.62 45\
.443c2.392 57.507-19.428 43.883-70.534 73.606l15.888 31.69c35.566-13.731 51.844-19.703 69.27-44.317c32.586 93.92-1.874 1\
57.236-23.688 247.078l33.711 4.916c23.698-57.247 55.114-122.355 62.438-181.422c48.937 51.134 77.498 114.641 114.65 169.1\
43l35.82-14.75c-45.81-80.724-65.633-128.371-150.591-262.19c26.819-.194 49.826-6.592 70.683-15.422c-7.036-10.105-13.565-2\
0.882-19.529-31.886c-28.223 12.083-59.028 16.997-90.14.855a70.936 54.43 66.039 0 0-.118-66.955A70.936 54.43 66.039 0 0 1\
89.8 46.02M15.47 87.309l3.287 34.09l52.6 107.77l21.568-10.526l-52.383-107.325l-25.072-24.01zm97.066 139.566L65.78 249.69\
7l3.137 18.496l56.271-27.464zm2.318 36.701l-21.568 10.528l16.668 34.15l21.568-10.527l-16.668-34.15z"/>',"swordwoman":'<p\
ath fill="currentColor" d="M467.838 35.848c-53.208 3.518-101.284 8.091-139.14 50.18c9.869 29.563 26.168 65.884 46.613 95\
.234c20.504 29.436 44.758 50.59 68.61 53.297c35.265-33.057 53.699-112.599 23.917-198.711M194.207 44.36q-1.442.03-2.937.1\
39c-16.94 1.247-26.293 7.65-33.825 17.941s-12.558 25.017-17.384 41.317c-5.43 18.334-6.273 41.726-1.663 60.482c4.528 18.4\
18 13.492 31.204 26.94 34.455c.188-1.168.42-2.526.605-4.502c.82-8.766 3.214-23.576 14.891-42.714c-7.75-7.452-14.67-13.69\
4-18.121-22.618c-2.074-5.361-2.392-11.595-.84-17.992c1.552-6.396 4.726-13.139 9.615-21.26l.037-.06l.037-.06c8.568-13.674\
 26.544-21.686 43.514-27.745c5.395-1.926 10.528-3.402 15.422-4.652c-11.153-7.45-21.857-13.03-36.291-12.73zm45.07 27.002c\
-5.416 1.164-12.07 3.04-18.82 5.45c-15.466 5.521-31.427 14.998-35.309 21.138c-4.38 7.29-6.778 12.784-7.726 16.692c-.952 \
3.925-.7 6.08.215 8.447c1.831 4.735 8.77 11.123 19.093 21.592l4.616 4.68l-3.698 5.437c-5.348 7.864-8.79 14.564-11.072 20\
.351a70.936 54.43 66.039 0 0 17.928 6.88c2.391 57.506-19.43 43.882-70.535 73.605l15.888 31.69c26.64-10.285 42.457-16.219\
 56.041-28.891c11.993 12.066 26.85 22.39 44.155 33.437c-.035 11.558-51.405 80.237-52.492 79.875a30 30 0 0 0 3.261 3.242c\
29.1 9.088 53.46 8.208 75.89 1.272c.097-.294.2-.588.296-.881c12.757-4.462 25.877-10.432 38.629-17.43c20.587-12.745 40.44\
5-29.295 61.107-45.845c-10.31-22.79-41.559-34.836-62.133-43.946c9.77-20.016 5.393-41.39 2.516-60.55c18.737-1.992 33.016-\
7.841 46.527-15.145c-.488-.689-.989-1.363-1.472-2.057c-7.049-10.118-13.588-20.911-19.56-31.931c-28.224 12.084-59.03 16.9\
97-90.142.855a70.936 54.43 66.039 0 0-.117-66.955a70.936 54.43 66.039 0 0-13.086-21.012M15.471 87.31l3.287 34.09l52.6 10\
7.77l21.568-10.526l-52.383-107.325l-25.072-24.01zm97.066 139.566l-46.756 22.822l3.137 18.496l56.271-27.464zm2.318 36.701\
l-21.568 10.528l16.668 34.15l21.568-10.527l-16.668-34.15zm255.858 73.934c-12.264 9.86-24.631 19.557-37.522 28.209c26.448\
 38.685 47.77 79.923 73.047 117.004l35.82-14.75c-26.576-46.832-44.463-82.605-71.345-130.463m-100.254 56.808c-15.27 3.338\
-31.566 4.213-49.07 1.727c-7.565 29.607-17.662 59.909-25.95 94.04l33.711 4.917c13.214-31.921 28.812-66.285 41.309-100.68\
4"/>',"tightrope":'<path fill="currentColor" d="M274.3 38.3c-5.2 20.83-9.1 37.52-21.2 50.3c-22.9 24.4-58.5 38.9-115 23c-\
15-4.2-28.1-15.28-41.46-31.7L82.68 91.28C97.19 109.1 113.1 123.2 133.2 129h.1c14.5 4.1 28.1 6.2 40.7 6.8c8.2 27.1 12.4 5\
3.2 29.3 78.7c2 40.8-4 72.6-10.9 111.9c-29.2-4.3-58.7-13.8-89-30.5L99.23 314c107.17 56.9 206.07 29 313.17-1.6l-4.1-17.6c\
-65.9 18.9-126.2 36.3-186.5 34.2c8.6-37.2 14.3-74.4 17.7-111.7c45.4 15.8 77 32.4 104.5 59.4l16.5-15.7c-25.6-29.4-68.4-57\
.4-111.8-75.9c-6.7-22.7-12.7-39.1-13.2-61.3c12-6 22.3-13.8 30.8-22.9c15.9-16.93 20.4-37.69 25.4-58.3zm-87.2 6.67c-.9 0-1\
.7.09-2.6.26c-4.6.91-8.6 4.23-11.4 10.15c-2.9 5.95-4.1 14.21-2.3 22.94c1.7 8.73 5.9 15.96 10.8 20.38c4.9 4.3 9.9 5.9 14.\
5 5s8.6-4.27 11.4-10.13c2.9-5.97 4-14.25 2.3-22.98s-5.9-15.94-10.8-20.34c-4-3.58-8-5.26-11.9-5.28M25 297v190h15.84l43.85\
-190zm402.3 0l43.9 190H487V297z"/>',"tired-eye":'<path fill="currentColor" d="M255.7 136.9c-87.5 0-147.7 38.5-207.05 106\
.3c67.05-19.8 134.05-31.6 200.55-32.7c2.4 0 4.8-.1 7.2-.1c62.2-.3 124 8.7 185.3 29.3c-18.3-18.2-34.6-37.8-53.6-54.8c-30.\
6-27-67.4-48-132.4-48m34.1 93.1a37.2 37.2 0 0 1 3.1 15a37.2 37.2 0 0 1-1.7 10.9a18.61 18.61 0 0 0-16.9-10.9a18.61 18.61 \
0 0 0-18.6 18.7a18.61 18.61 0 0 0 10.9 16.9a37.2 37.2 0 0 1-10.9 1.6a37.23 37.23 0 0 1-37.3-37.2a37.2 37.2 0 0 1 3-14.6c\
-9.9.6-19.8 1.5-29.6 2.5c-.8 4-1.2 8-1.2 12.1c0 36.1 29 65 65.1 65s65-28.9 65-65c0-4.3-.4-8.6-1.3-12.7c-9.8-1.1-19.8-1.8\
-29.6-2.3m49.2 4.7c.4 3.4.6 6.8.6 10.3c0 46.2-37.7 83.9-83.9 83.9s-83.8-37.7-83.8-83.9c0-3.3.2-6.5.6-9.7c-42 5.8-84.03 1\
5.5-126.42 28.3c65.52 32.2 137.42 72.7 209.62 72.7c61.2 0 121.5-14 204-70c-40.1-15.5-80.3-25.9-120.7-31.6m126.9 50.2c-15\
.2 10.1-29.9 18.9-44 26.6c-64 74.6-160.7 104.3-267.4 108.7l.9 18.9c110.3-4.6 214-36.4 282.2-117.1c-19.2 52.3-61.3 92.6-1\
04.6 134.4l13.2 13.6c53.4-51.6 110-104.8 119.7-185.1"/>',"tree-face":'<path fill="currentColor" d="M55.893 18c20.255 42.\
71 34.502 82.365 44.09 119.205c9.95 9.657 22.02 16.683 40.175 18.91l-2.193 17.865c-12.464-1.529-22.85-5.183-31.742-10.17\
C138.575 319.013 88.719 421.77 73.203 494h32.531c-5.228-7.222-9.131-15.216-11.3-24.12l17.488-4.26c2.614 10.727 8.695 20.\
04 17.832 28.38h76.719c-8.614-9.956-15.583-14.876-26.389-23.14c11.033-24.232 16.876-53.512 17.84-76.534c.865-24.605-3.53\
5-47.292-9.336-55.54c-4.69-6.671-6.959-6.517-8.813-6.161c-4.863 2.51-10.723 8.99-8.212 15.041c.523 1.109.718 2.5 8.119 1\
.652l2.047 17.883c-11.93 1.366-22.476-3.454-26.442-11.847c-3.966-8.394-2.184-17.263 1.613-24.604c6.7-9.123 13.04-16.006 \
23.008-16.156c8.311-.098 17.083 4.849 23.405 13.838c10.876 15.467 13.538 39.883 12.601 66.525c-.845 24.044-5.324 49.54-1\
3.658 70.334c11.69 9.241 19.56 16.652 24.799 25.826c.542.95 1.047 1.911 1.529 2.883h83.428c10.492-11.908 33.088-38.206 3\
2.191-49.662c-1.56-10.148-5.896-34.726-2.672-61.22c2.97-24.41 13.047-51.275 37.764-69.071c-10.118-25.297-15.014-48.803-1\
1.44-70.902c3.345-20.677 14.356-39.462 33.473-55.85c3.407-22.269 8.505-45.782 15.635-70.793C395.107 88.252 375.69 49.267\
 379.24 18h-27.73c-4.086 16.047-11.325 30.385-21.508 42.932c19.18 8.716 37.036 20.001 51.812 33.931c6.674 6.291 10.71 12\
.903 11.04 20.094s-3.588 13.284-7.93 17.023c-8.685 7.48-18.818 9.844-26.742 9.838l-.09-.002c.459 3.501.7 7.06.719 10.63c\
0 31.412-16.787 56.877-37.495 56.878c-9.189-.02-18.053-5.16-24.91-14.441c-4.72 9.433-7.33 17.026-8.256 23.015c-1.25 8.1.\
01 13.173 3.465 18.643c6.87 10.874 25.667 22.352 41.727 33.027s21.18 14.43 25.162 18.233c3.982 3.802 6.823 7.571 8.736 1\
1.552c3.908 8.132 2.253 18.061-3.31 23.616s-13.15 7.616-20.951 7.496a39.2 39.2 0 0 1-23.254-8.139c-27.566-14.223-47.786-\
18.85-93.077-15.396l-1.369-17.95c37.582-2.865 61.733.284 85 9.37c1.31-6.178 6.023-12.022 9.983-15.098c-19.149-12.805-34.\
803-22.755-43.864-37.096c-5.506-8.716-7.834-19.374-6.037-31.006s7.174-24.354 16.274-39.98l.431.252c-2.124-7.233-3.23-15.\
059-3.246-22.977c-6.863-9.851-14.724-22.893-20.007-33.375C250.71 87.815 236.743 49.856 242.976 18H223.9a29 29 0 0 1 6.22\
9 5.586c7.907 9.458 10.594 24.203 6.064 42.61c-3.531 14.348-16.44 24.037-32.318 31.872c21.981 15.068 28.231 41.332 25.41\
4 64.45c12.262 20.473 15.21 39.086 10.725 54.25c-4.626 15.638-16.823 26.519-30.748 31.796a61.8 61.8 0 0 1-18.71 3.907c-1\
9.525 15.082-31.964 40.21-39.232 63.777c-7.343 23.812-9.487 45.95-9.806 52.52c-.404 8.304-.067 14.02.771 17.689s1.824 5.\
273 3.758 7.166c14.296 9.194 22.257 12.273 35.71 19.213c-1.561 22.266-14.59 49.26-33.15 53.644c-8.577 1.734-18.416-1.6-2\
3.875-9.394s-7.029-18.515-5.152-31.979l17.828 2.487c-.855 6.338-1.204 22.968 7.633 21.244c5.152-1.042 14.755-9.3 17.62-2\
5.428c-12.346-5.974-21.943-9.816-29.204-16.924c-4.22-4.13-7.268-9.685-8.715-16.021s-1.645-13.47-1.203-22.57c.404-8.324 2\
.625-31.134 10.586-56.95c6.459-20.943 16.646-43.912 33.395-61.765c-16.438-7.127-29.564-23.24-33.207-36.383l17.43-4.494c3\
.188 12.37 10.677 19.495 20.224 23.33c9.546 3.834 21.249 3.764 30.918.1c9.669-3.665 17.014-10.426 19.867-20.07c1.827-6.1\
76 1.919-13.992-1.232-23.606c-7.112 13.293-17.793 21.02-29.079 21.037c-20.707-.001-37.494-25.467-37.494-56.881c.004-15.2\
61 4.05-29.88 11.229-40.57c-11.135 2.621-22.454 4.122-33.088 4.113c-10.248-.598-17.04-7.598-19.375-16.578a37.2 37.2 0 0 \
1 1.336-22.399l16.808 6.442c-.752 4.418-2.839 11.357 1.247 14.535c17.112.015 38.581-5.018 55.677-12.514s28.737-18.485 29\
.934-23.347c3.629-14.746.886-22.84-2.395-26.764c-3.28-3.924-7.706-4.822-11.91-3.502c-25.829 8.112-39.436 28.974-51.492 4\
3.473l-13.842-11.508c1.77-2.13 3.795-4.716 5.955-7.455c-28.16-4.274-44.898-12.392-55.01-24.301c-3.733-4.397-6.392-9.053-\
8.37-13.838zm46.18 0c11.82 15.062 47.513 20.735 57.08 21.78c7.959-8.107 17.867-16.141 30.507-21.78zm159.322 0c-5.575 28.\
77 7.628 70.663 18.515 93.018c2.78 5.555 5.68 10.52 8.35 14.627c1.574-4.41 3.526-8.483 5.804-12.116c-2.695-5.424-4.598-1\
1.175-6.544-16.845l17.025-5.844c3.992 11.632 6.794 19.219 12.861 24.162s17.257 8.798 40.791 8.816c1.688.001 11.656-2.613\
 14.98-5.476c1.663-1.432 1.729-1.852 1.696-2.56c-.032-.71-.704-3.388-5.406-7.821c-19.864-18.726-47.198-32.879-75.662-41.\
397l5.16-17.244a252 252 0 0 1 13.506 4.477C322.14 43.294 329.01 31.56 333.059 18zm136.037 0c-1.61 32.029 10.004 54.533 2\
6.048 76.998a743 743 0 0 1 7.458-22.033c-5.563-16.19-9.075-34.528-8.293-54.965zm43.226 0c-.397 8.999.13 17.518 1.383 25.\
582A927 927 0 0 1 452.719 18zm-248.451 85.031c-50.21 23.874-13.672 118.814 13.906 89.143c-35.226-18.294-28.924-53.796-13\
.906-89.143m108.674 20.916c-16.06 35.543 11.916 92.332 34.105 68.46c-25.374-13.178-29.19-35.289-23.732-59.835c-3.98-2.36\
7-7.535-5.372-10.373-8.625m96.8 93.21c-6.62 9.127-10.404 18.653-12.056 28.863c-1.13 26.049 5.105 49.14 13.08 67.959c-3.3\
46-30.078-4.224-61.953-1.023-96.823zm-60.255 77c-7.472 2.73-9.12 5.785-9.479 7.363c.75 7.337 8.653 10.767 15.309 10.949c\
4.046.062 7.139-1.42 7.957-2.237c1.933-4.613-9.564-15.62-13.787-16.076zm62.262 28.1l-4.762 2.815c-23.848 14.095-32.7 36.\
992-35.526 60.219s.957 45.666 2.594 56.31c1.062 20.913-14.167 38.535-25.943 52.399h64.117c-4.14-10.25-7.577-20.837-9.232\
-31.896c-3.314-22.129 1.704-46.105 21.783-69.58c-2.34-10.06-4.556-20.203-6.563-30.499c-7.14 8.134-14.31 21.202-18.42 41.\
053l-17.625-3.65c6.152-29.715 18.6-48.73 32.254-58.63a567 567 0 0 1-2.678-18.54zM276.868 335.7c29.759 0 53.884 28.015 53\
.884 62.574c0 34.56-24.125 62.575-53.885 62.575c-29.758 0-53.882-28.016-53.883-62.575c0-34.558 24.125-62.573 53.883-62.5\
74zm-11.32 13.319c-44.316 32.71-28.725 83.256-2.323 96.683c-9.495-25.612-10.397-54.51 2.324-96.683zm152.593 65.91c-10.10\
1 15.546-11.615 29.75-9.405 44.511c1.674 11.178 5.946 22.694 11.108 34.561h18.068c-6.143-26.73-13.194-52.744-19.771-79.0\
72"/>',"troll":'<path fill="currentColor" d="M262 96.795c-60 0-115.84 16.07-162.48 43.67l7.37 91.17l14.2 3.62c8.8-73.35 \
65.57-130.12 134.08-130.11c70.35 0 128.32 59.86 134.68 136.06l10.15-2.59l8.64-106.89c-43.23-22.22-93.28-34.93-146.64-34.\
93m182 56.3l-6.13 75.85l42.73-10.9s-33.62 50.7-47.33 67.8L416.467 494H494V198.287a278.5 278.5 0 0 0-50-45.19zm-379.62 11\
.76A275.4 275.4 0 0 0 18 212.925V494h72.982L73.08 272.426c-10.5-13.69-17.82-24.71-18.23-25.31l-22.92-34.59l37.07 9.45zm2\
89.48 15.14l5.95 36.85l-45.34-34.09l3.1 50.57l-44.33-42.07l-18.67 47.95l-23-46.95l-35.47 37.18l-7.1-47.18l-32.9 38.61l-6\
.82-27.52a146.6 146.6 0 0 0-13.43 61.73q.01 5.6.41 11.08c-4.51-7.39-8.18-12.65-8.18-12.65l-59.95-15.29s49.92 75.36 75.59\
 75.36a11.1 11.1 0 0 0 3.83-.65c11.98 27.99 32.37 50.62 57.46 63.73c9.07-36.31 28.51-88.87 34-103.46c-2.4-2.87-6.08-4.86\
-10.51-6.16c-8.16-2.4-18.91-2.44-29-1.23c-9.92 1.19-19.21 3.57-24.77 6.09l-6.61-14.57c18.2-8.26 72.67-17.12 88.52 14.59c\
-12.02 21.91-39.79 124.66-40.28 129.91c-.72 7.73.73 13.13 4.58 17c6.87 6.91 22.09 9.55 44 7.62c23.31-2.05 32.18-7.39 36.\
24-10.71c9.6-7.86 1.97-28.56-.8-36.69c-2.26-6.63-5.03-14.12-7.53-20.84v-.08l-1-2.76c-18.86-50.56-26.54-75.59-15.44-86.28\
l.06-.06c7.02-6.68 31.78-28.17 55.53-23.82c11.9 2.22 21.22 10.18 27.72 23.76l-16.51 3.07c-3.84-6.36-8.47-10-14.08-11c-8.\
57-1.57-19.13 2.91-28.51 9.17a99.3 99.3 0 0 0-12.87 10.28c-.35.93-1.7 6.02 3.65 24.75c3.89 13.63 10.04 30.09 15.46 44.63\
c3.06 8.22 5.69 15.31 7.82 21.42c19.89-12.92 36.17-32.14 46.69-55.14c1.806 2.085 5.055 3.073 7.42 3.06c25.67 0 75.58-75.\
4 75.58-75.4l-59.96 15.28s-5.75 8.22-11.68 18.55a150.5 150.5 0 0 0 1.69-22.51a145 145 0 0 0-20.56-75.13m-151.67 96.35c9.\
58 0 17.35 8 17.35 8s-7.77 8-17.35 8s-17.35-8-17.35-8s7.77-8 17.35-8m115.76 0c9.58 0 17.35 8 17.35 8s-7.77 8-17.35 8s-17\
.35-8-17.35-8s7.77-8 17.35-8m-204.24 40.18L128.114 494H379.31l13.59-167.564c-8.47 5.71-16.13 8.52-23.36 8.71a143.2 143.2\
 0 0 1-49.95 51.838c1.11 4.44 1.35 13.33 1.35 14.83c-.07 18.13-4.34 36.21-54.52 40.63q-7.76.681-14.58.68c-19.67 0-33.54-\
4.28-42.17-13c-7.25-7.29-10.33-17.3-9.17-29.77c.21-2.27.57-4.81 1-7.55c-27.09-13-49.61-35.59-64.09-63.86c-7.28-1.49-15.0\
6-5.54-23.7-12.42z"/>',"viking-head":'<path fill="currentColor" d="M221.826 18.962c-19.664 21.772-25.274 46.806-22.947 7\
2.576c3.014 33.377 20.582 67.653 40.846 92.127c4.424 4.514 8.193 5.55 11.937 5.31c3.796-.243 7.888-2.242 11.152-5.568c3.\
265-3.325 5.503-7.832 5.97-12.129c.465-4.297-.458-8.336-4.15-12.53l-.517-.587l-.406-.668c-21.633-35.426-49.926-85.506-41\
.885-138.531m132.778 1.568c6.142 37.121-4.756 72.244-17.704 102.87c8.674 6.972 17.556 15.36 26.391 24.617c7.675-18.27 13\
.365-37.7 14.605-56.641c1.657-25.302-3.92-49.463-23.292-70.846m-60.814 100.4a8 8 0 0 0-.846.037c-5.5.545-14.101 4.158-23\
.695 10.592c3.17 5.542 6.37 10.887 9.5 16.02c6.426 7.696 8.854 17.099 7.928 25.642c-.956 8.81-5.083 16.749-11.02 22.797c\
-5.936 6.047-13.88 10.347-22.844 10.921c-8.964.575-18.634-3.056-26.23-10.939l-.229-.236l-.209-.252a215 215 0 0 1-8.798-1\
1.342c-8.841 12.094-16.95 25.171-23.633 38.486c5.262-.424 9.766-.787 16.596-1.342c22.344-1.815 51.953-4.235 81.502-6.656\
c48.432-3.968 80.82-6.632 96.662-7.935c-10.957-15.193-23.235-30.317-35.579-43.52c-12.34-13.198-24.754-24.498-35.595-32.0\
25c-10.164-7.057-18.988-10.223-23.51-10.248m-15.041 26.648c-.2-.24-.393-.484-.602-.72l.924 1.255c-.106-.174-.215-.36-.32\
2-.535m121.473 76.238c-9.5.782-53.357 4.391-106.94 8.782a130402 130402 0 0 1-81.515 6.658c-10.86.882-19.805 1.605-26.4 2\
.133c-2.027 5.208-3.806 10.4-5.26 15.527l229.312-18.27a365 365 0 0 0-9.197-14.83M286.01 265.09l-108.26 9.846c-26.291 43.\
058-53.372 78.8-114.39 103.964c-.11 10.888 2.099 20.097 6.415 28.391c18.806-3.292 36.31-7.625 53.022-12.592c-12.337 10.8\
28-25.118 21.275-39.545 30.31c4.176 4.108 8.956 8.039 14.252 11.837c26.834-13.3 63.102-33.4 78.44-43.787L115.53 448.24c5\
.358 3.043 11.009 6.022 16.89 8.973c10.35-4.602 19.84-9.775 27.28-16.315c-2.324 8.627-5.872 16.765-10.117 24.623a2654 26\
54 0 0 0 16.562 7.702c23.648-15.875 48.755-35.308 65.565-49.21c-8.56 16.993-25.492 40.548-42.055 60.208c5.967 2.852 11.9\
5 5.775 17.903 8.816c27.519-23.53 43.374-38.665 61.035-48.904c16.343-9.476 34.873-14.553 64.69-19.356c-31.404-51.16-50.9\
24-97.843-47.274-159.69zm120.635 2.543a3888 3888 0 0 1-19.096 7.38a1685 1685 0 0 1-16.588 6.282c-.9.333-1.502.543-2.309.\
838c4.157 6.86 7.53 14.009 9.373 21.107c.146.562.268 1.13.387 1.696l17.42.347c17.241.343 25.144-2.16 31.082-5.6c-4.816-1\
0.051-12.468-21.618-20.27-32.05zM303.498 278.5c-.118 12.746.828 24.747 2.762 36.275c1.76 1.73 4.288 3.736 7.492 5.72c9.6\
5 5.972 24.873 11.841 40.826 16.095c.854.228 1.718.433 2.576.652c.362-1.332.724-2.703 1.075-4.14c2.306-9.448 3.49-21.04 \
2.375-25.336c-1.878-7.226-7.762-17.516-14.608-26.791zm75.213 28.053c1.72 10.365-.675 21.305-2.996 30.816l-.049.192c5.442\
-4.88 10.576-9.54 15.602-14.082zm38.424 18.12c-20.834 18.034-48.387 46.302-81.668 68.51a466 466 0 0 0 4.654 8.221a210 21\
0 0 0 0 23.117-5.656c28.793-8.836 55.15-24.122 68.121-42.312c-.15-6.117-1.358-13.003-3.988-18.383c-2.396-4.902-5.48-8.38\
7-10.236-10.38m-104.881 15.509c3.79 12.414 8.748 24.52 14.719 36.73c9.808-6.722 19.25-14.074 28.26-21.588a276 276 0 0 1-\
5.292-1.342c-13.64-3.636-26.74-8.249-37.687-13.8m112.975 45.023c-16.015 12.276-36.042 21.41-56.71 27.752a242 242 0 0 1-1\
8.496 4.887a883 883 0 0 0 5.559 8.845l7.512 11.774l-13.826 1.976c-15.243 2.178-27.173 4.222-37.07 6.481c4.857 7.794 9.07\
4 15.704 14.023 22.088c5.921 7.638 12.317 13.041 23.084 15.191c7.709 1.54 15.027 2.661 21.955 3.426c-10.372-17.474-18.81\
-33.506-16.694-33.93c10.464 12.5 21.627 24.415 34.223 35.137c6.03.142 11.66-.029 16.875-.473c-6.549-10.698-11.091-22.04-\
3.34-36.771c.809 6.527 12.803 20.592 24.883 32.752c10.675-3.387 17.581-8.31 21.438-13.42c-1.967-6.603-3.248-12.754-5.022\
-17.906c-2.213-6.426-5.082-11.745-12.443-17.526l-4.088-3.21l.738-5.147c1.91-13.306.04-27.297-2.601-41.926"/>',"viking-he\
lmet":'<path fill="currentColor" d="M52.441 53.88c-35.103 34.696-41.31 73.89-33.228 117.837c6.29 34.202 22.079 70.807 40\
.892 107.767c17.738-27.114 41.117-56.824 68.676-78.517c-20.7-17.164-38.261-35.891-51.367-56.447c-17.29-27.12-26.504-57.6\
1-24.973-90.64m407.118 0c1.531 33.03-7.683 63.52-24.973 90.64c-13.106 20.556-30.667 39.283-51.367 56.447c27.559 21.693 5\
0.938 51.403 68.676 78.517c18.813-36.96 34.603-73.565 40.892-107.767c8.082-43.947 1.875-83.141-33.228-117.836zM256 179c-\
8.702 0-17.061 2.757-23 7.316v22.38c6.7-2.648 14.535-4.016 23-4.016s16.3 1.368 23 4.015v-22.379c-5.939-4.559-14.298-7.31\
6-23-7.316m-41 30.053c-30.485 11.577-60.043 34.66-84.166 62.804C98.718 309.326 76.784 355.501 73.482 391H215zm82 0V391h1\
41.518c-3.301-35.499-25.236-81.674-57.352-119.143c-24.123-28.143-53.681-51.227-84.166-62.804m-153.502 3.49c-29.097 22.17\
5-55.189 56.212-73.732 85.506a2034 2034 0 0 0 9.447 17.562c10.162-19.226 23.088-38.126 37.953-55.468c11.983-13.98 25.289\
-26.965 39.557-38.155a416 416 0 0 1-13.225-9.445m225.004 0a416 416 0 0 1-13.225 9.445c14.268 11.19 27.574 24.175 39.557 \
38.155c14.865 17.342 27.79 36.242 37.953 55.468c3.179-5.85 6.339-11.705 9.447-17.562c-18.543-29.294-44.635-63.33-73.732-\
85.506M256 222.68c-7.62 0-14.449 1.66-18.602 3.736c-3.262 1.631-4.103 2.973-4.318 3.264c.215.29 1.056 1.632 4.318 3.263c\
4.153 2.077 10.981 3.737 18.602 3.737c7.62 0 14.449-1.66 18.602-3.737c3.262-1.63 4.103-2.972 4.318-3.263c-.215-.291-1.05\
6-1.633-4.318-3.264c-4.153-2.077-10.981-3.736-18.602-3.736m22.92 7c.059.08.08.095.08 0c0-.096-.021-.08-.08 0m-45.84 0c-.\
059-.08-.08-.096-.08 0c0 .095.021.08.08 0m-.08 20.984v48.352c6.7-2.648 14.535-4.016 23-4.016s16.3 1.368 23 4.016v-48.352\
c-6.7 2.648-14.535 4.016-23 4.016s-16.3-1.368-23-4.016M256 313c-7.62 0-14.449 1.66-18.602 3.736c-3.262 1.632-4.103 2.973\
-4.318 3.264c.215.291 1.056 1.632 4.318 3.264C241.551 325.34 248.38 327 256 327s14.449-1.66 18.602-3.736c3.262-1.632 4.1\
03-2.973 4.318-3.264c-.215-.291-1.056-1.632-4.318-3.264C270.449 314.66 263.62 313 256 313m22.92 7c.059.08.08.096.08 0s-.\
021-.08-.08 0m-45.84 0c-.059-.08-.08-.096-.08 0s.021.08.08 0m-.08 20.984v45.87c6.7-2.649 14.535-4.016 23-4.016s16.3 1.36\
7 23 4.016v-45.87c-6.7 2.648-14.535 4.016-23 4.016s-16.3-1.368-23-4.016m23 59.854c-7.62 0-14.449 1.66-18.602 3.736c-3.26\
2 1.631-4.103 2.973-4.318 3.264c.215.29 1.056 1.632 4.318 3.264c4.153 2.076 10.981 3.736 18.602 3.736c7.62 0 14.449-1.66\
 18.602-3.736c3.262-1.632 4.103-2.973 4.318-3.264c-.215-.291-1.056-1.633-4.318-3.264c-4.153-2.076-10.981-3.736-18.602-3.\
736m22.92 7c.059.08.08.095.08 0c0-.096-.021-.08-.08 0m-45.84 0c-.059-.08-.08-.096-.08 0c0 .095.021.08.08 0M73 409v30h18.\
455c-2.78-4.422-4.455-9.52-4.455-15s1.676-10.578 4.455-15zm55 0c-7.013 0-13.194 2.204-17.227 5.229S105 420.615 105 424s1\
.74 6.747 5.773 9.771S120.987 439 128 439s13.194-2.204 17.227-5.229S151 427.385 151 424s-1.74-6.747-5.773-9.771S135.013 \
409 128 409m36.545 0c2.78 4.422 4.455 9.52 4.455 15s-1.676 10.578-4.455 15H215v-30zM297 409v30h50.455c-2.78-4.422-4.455-\
9.52-4.455-15s1.676-10.578 4.455-15zm87 0c-7.013 0-13.194 2.204-17.227 5.229S361 420.615 361 424s1.74 6.747 5.773 9.771S\
376.987 439 384 439s13.194-2.204 17.227-5.229S407 427.385 407 424s-1.74-6.747-5.773-9.771S391.013 409 384 409m36.545 0c2\
.78 4.422 4.455 9.52 4.455 15s-1.676 10.578-4.455 15H439v-30zM233 428.822v16.453l23 34.5l23-34.5v-16.453c-6.7 2.648-14.5\
35 4.016-23 4.016s-16.3-1.368-23-4.016"/>',"visored-helm":'<path fill="currentColor" d="M258.094 18.5c-74.34 0-138.073 6\
2.498-156.188 148.438c52.758-7.697 102.23-22.044 153.938-45.094l4.125-1.813l3.967 2.064c49.424 25.667 97.648 41.026 150.\
657 46.406c-17.66-86.744-81.71-150-156.5-150zm1.28 122.156c-57.41 25.148-112.883 39.993-172.53 47c6.724 32.847 6.91 65.9\
35-.5 98.938c89.29 41.602 231.648 43.154 340.594-.125c-10.762-32.516-11.727-65.66-1.188-98.408c-59.03-4.235-112.628-20.0\
6-166.375-47.406zm-13.5 33.125h18.72v127.75h-18.72V173.78zm-58.78 11.19h18.687v101.655h-18.686V184.97zm115.72 0H321.5v10\
1.655h-18.688V184.97zm-171.72 14.905h18.687v79.28h-18.686zm227.72 0H377.5v79.28h-18.688v-79.28zm38.748 116.75c-14.302 4.\
282-28.96 7.873-43.78 10.844l-19.22 64.06c26.114-17.337 48.002-43.31 63-74.905zm-277.53 2.875c13.95 28.257 33.448 51.85 \
56.562 68.53l-17.688-58.905c-13.397-2.61-26.387-5.826-38.875-9.625zm213.156 11.656c-51.63 8.175-104.745 8.588-153.72 1.4\
38l20.845 69.5c18 8.52 37.49 13.187 57.78 13.187c18.588 0 36.507-3.92 53.22-11.124zm-195.5 47.156c-19.436 21.562-36.416 \
44.367-48.594 72.157c70.233-8.736 133.743 14.684 168.03 50.75c39.684-35.607 103.71-55.685 170.876-44.25c-15.08-29.372-33\
.32-51.982-53.938-74c-31.187 31.75-71.53 51-115.968 51c-46.568 0-88.65-21.142-120.406-55.658z"/>',"wizard-face":'<path f\
ill="currentColor" d="M256.3 19.42C204 57.2 177.2 111 152.5 160.7c43.4-24.6 101.7-32.9 126.9-28.7c-63.8 10.6-108 25.8-14\
4.4 64.3c-2.2 4.5-4.1 8.3-6.4 13.1c115.4-27.8 134.4-27 250.9-.7C368 158.6 343 126.6 304 65.83C345.9 118.4 428.1 208.1 42\
4.3 190.6C401.4 85.73 324.2 23.49 256.3 19.42M88 231.3c-31 7.4-53.9 17.5-62.8 26.7c.9 11.7 6.7 22.1 17.5 32c11.8 10.8 29\
.6 20.4 51.3 28.1q4.035 1.35 8.1 2.7c-8.4-11-11.2-26.3-13-41.1c0-15.4-3-33.5-1.1-48.4m336 0c2.2 16.2.6 34.5-1.1 48.4c-1.\
8 14.8-4.6 30.1-13 41.1c20.2-7 44.6-17.6 59.4-30.8c10.8-9.9 16.6-20.3 17.5-32c-8.9-9.2-31.7-19.3-62.8-26.7m-274.4.3l-7 1\
4h98.8l-7-14zm128 0l-7 14h98.8l-7-14zM119 241c-4.7 1.3-9.4 2.6-14 4.1c1 19.9.6 47.6 11.6 64.5h2.4zm274 0v68.6h2.4c10.5-2\
0.7 11.3-41.8 11.6-64.5c-4.6-1.5-9.3-2.8-14-4.1m-255.9 22.6c-.3 18.8 2 39.5 6.2 55.7c21.1-14.1 41.9-25.7 64.7-25.7c3.2 0\
 6.4.2 9.4.4l5.2-15.7c-5.6 5.7-12.9 8.9-23.2 8.5c-25.2-.8-33.9-11.1-37.5-23.2zm109.4 0l-12.4 37.2l21.9 27.4l21.9-27.4l-1\
2.4-37.2zm103.6 0c-3.6 12.1-12.3 22.4-37.5 23.2c-10.3.4-17.6-2.8-23.2-8.5l5.2 15.7c3.1-.3 6.3-.4 9.4-.4c22.8 0 43.6 11.6\
 64.7 25.7c4.4-20.1 6.8-37.6 6.2-55.7zm-142.1 48c-20 0-43 14.5-68.9 32.4c-19.2 13.3-39.9 28.1-63.3 38.4c28.6 6.1 65.8 4.\
8 98.2-2.6c21.3-4.8 40.5-12.1 53.7-20.5c8.5-5.5 14.1-11.1 17-16.4l-24.2-30.3c-3.7-.6-7.9-1-12.5-1m96 0c-4.6 0-8.8.4-12.5\
 1l-24.2 30.3c2.9 5.3 8.5 10.9 17 16.4c13.2 8.4 32.4 15.7 53.7 20.5c32.4 7.4 69.6 8.7 98.2 2.6c-23.4-10.3-44.1-25.1-63.3\
-38.4c-25.9-17.9-48.9-32.4-68.9-32.4m-48 46.7c-4.6 5.7-10.6 10.8-17.4 15.3h34.8c-6.8-4.5-12.8-9.6-17.4-15.3m-56.7 33.3c-\
6.9 2.2-14 4.1-21.3 5.8c-9.5 2.2-19.2 3.9-28.9 5.1c6.1 19.6 14.1 39.5 23 58.2l.1.2c4.3-6.7 9.4-13.1 13.5-19.8c-2.4 13.9-\
3.3 27.9-2.3 41.8c1.7 3.3 3.5 6.5 5.3 9.7h134.6c3.6-6.3 7-12.7 10.3-19.2c5.4-21.9 3.9-42.8 5.4-64.2c3.1 11.5 6.1 23 8.5 \
34.7c5.8-13.6 11.1-27.6 15.4-41.4c-9.7-1.2-19.4-2.9-28.9-5.1c-7.3-1.7-14.4-3.6-21.3-5.8z"/>',"wolf-head":'<path fill="cu\
rrentColor" d="M179.3 38.94C154.7 77.7 142.7 139.7 168.4 185.9l-16.3 9.2c-6.7-11.9-11.2-24.4-13.9-37.2c-34.5-6.3-69.42-7\
.5-104.98-2.1c34.07 10.1 52.77 23.7 76.68 46.7c-26.82 9.7-60.25 30.2-92.93 70.2c35.47-8.8 64.83-11.5 89.43-6.3c-36.94 22\
.5-64.06 56.1-88.34 114.1c35.9-17.2 64.89-18.8 102.94-18.8c-23.07 32.7-35.27 77.2-36.31 112.8c24.51-26 57.61-60.2 87.21-\
79c3 29.9 15 58.3 35.9 85.3c-.2-43.9 10.3-88.3 31.6-133.4c-18.8 9-32.4 18.1-49.9 29.3c6.2-27.9 12.4-55.8 18.7-83.7c-23.3\
 2.4-39 10-60.5 18.5c16.3-33.1 32.7-66.1 49.1-99.2l16.8 8.3l-28.4 57.4c18.4-4.4 28.7-4.1 45.7-1.3c-4.5 20.4-9 40.7-13.6 \
61c65.3-36.2 148.3-45.9 226.7-50c7.6-12.9 13.8-24.2 18.8-34.8l-6.3-24.4l-24.4 30.8l-7.8-27.5l-22.5 29.2l-7.5-26.1l-23.9 \
31.5l-7.7-28.2l-23.8 31.4l1.2-41.1l22.6-42.7l7.6 28.3l23.9-31.5l7.6 28.2l23.5-30l6.5 26.9l24.5-30.8l7.8 27.5l24.6-32c2.3\
-10.8 4.6-22.4 7.4-35.7c-55.5-3.7-106.3 4.8-154 9.8c-38-20.8-80.8-26.8-121.9-18.5c-13.6-29.69-27.2-59.38-40.9-89.06M325.\
5 158.3c-4.5 14.2-13 18.3-24.7 20.6c-16.1-4.4-28.3-15.5-34.4-30.2c20.4-3.8 42.4 3.4 59.1 9.6"/>',"wolf-howl":'<path fill\
="currentColor" d="M255.563 22.094c-126.81 0-229.594 102.784-229.594 229.594c0 25.4 4.132 49.846 11.75 72.687c40.154-24.\
203 76.02-41.17 107.56-52.03c-35.752 5.615-66.405 23.66-109.843 4c31.552-27.765 87.682-65.842 138.532-71.658c26.58-21.61\
5 68.113-43.962 89.655-37.28c30.492-26.873 67.982-61.093 108.125-85.75c10.667 16.156 17.124 35.94 12.563 57.874c-80.37 2\
0.205-61.692 148.928 13.468 67.44c6.348 13.064 9.41 26.665 9.095 41.436c-32.675 33.83-66.97 63.026-101.938 87.906c.466 2\
3.99-5.605 52.915-19 84.813c-5.635 13.42-7.33 36.406 22.875 53.97c101.14-24.012 176.375-114.924 176.375-223.408c0-126.81\
-102.815-229.593-229.625-229.593zm3.312 164.375c-17.835 2.22-32.794 9.046-45.844 18.968c12.083-.036 25.612 2.882 37.5 6.\
156c6.208-6.698 10.236-18.52 8.345-25.125z"/>',"woman-elf-face":'<path fill="currentColor" d="M256 41c-28.25 0-58.36 18.\
25-81.166 44.857a170 170 0 0 0-8.947 11.403L208 69.184l23.127 15.418c.506-6.936 2.568-13.312 6.07-18.565C241.265 59.937 \
247.934 55 256 55s14.735 4.936 18.803 11.037c3.502 5.253 5.564 11.63 6.07 18.565L304 69.184l42.113 28.076a171 171 0 0 0-\
8.947-11.403C314.36 59.25 284.25 41 256 41m0 32c-.77 0-2.103.436-3.826 3.02C250.45 78.608 249 82.995 249 88c0 3.83.85 7.\
29 2.02 9.865l4.98 3.32l4.98-3.32C262.15 95.29 263 91.83 263 88c0-5.006-1.45-9.393-3.174-11.98C258.103 73.437 256.77 73 \
256 73m-48 17.816l-28.623 19.08l5.336 1.067c16.922 2.09 36.528 3.426 56.605 3.867a27.8 27.8 0 0 1-3.7-4.268zm96 0l-29.61\
7 19.747a28 28 0 0 1-3.7 4.267c20.077-.442 39.685-1.777 56.608-3.867l5.333-1.067zM32 112c33.318 33.318 58.914 89.742 71.\
463 126.506c3.176-25.792 7.433-52.057 12.54-74.658a521 521 0 0 1 3.585-14.922C98.66 132.53 44.818 112 32 112m448 0c-12.8\
18 0-66.66 20.53-87.588 36.926a518 518 0 0 1 3.584 14.922c5.108 22.6 9.365 48.866 12.54 74.658C421.087 201.742 446.683 1\
45.318 480 112m-331.47 10.086c-4.642 8.756-10.375 25.398-14.97 45.73c-5.475 24.23-10.06 53.44-13.257 81.444c-2.72 23.812\
-4.36 46.505-4.832 64.775c6.863-23.28 15.328-51.522 26.116-79.943c14.948-39.38 33.48-78.513 59.758-101.444l-52.813-10.56\
2zm214.94 0l-52.814 10.562c26.277 22.93 44.81 62.063 59.758 101.444c10.788 28.42 19.253 56.664 26.115 79.943c-.474-18.27\
-2.114-40.963-4.833-64.775c-3.197-28.003-7.782-57.213-13.258-81.444c-4.595-20.332-10.328-36.974-14.97-45.73zm-128.755 10\
.62l-6.69 3.345c-6.37 3.187-12.575 8.02-18.574 14.118c6.667.82 12.99 2.112 18.59 3.863c8.714 2.728 16.785 5.412 20.364 1\
4.75l-16.808 6.44c.716 1.868-2.263-1.923-8.932-4.01c-6.67-2.085-15.925-3.606-25.332-3.99c-.636-.025-1.273-.033-1.91-.048\
c-3.23 4.555-6.38 9.44-9.442 14.596c4.823-1.175 9.422-1.768 14.02-1.768c12 0 24 4 40 12c0 16-16 32-32 32c-9.86 0-25.784-\
6.078-36.563-14.484c-4.653 9.97-9.01 20.393-13.023 30.964a689 689 0 0 0-6.662 18.38c9.174 24.796 21.778 46.163 35.352 63\
.615c13.475 17.326 27.913 30.755 40.576 39.666C240.342 371.05 251.75 375 256 375s15.658-3.95 28.32-12.86s27.1-22.34 40.5\
76-39.665c13.574-17.452 26.178-38.82 35.352-63.614a689 689 0 0 0-6.662-18.38c-4.013-10.57-8.37-20.995-13.024-30.964C329.\
784 217.922 313.86 224 304 224c-16 0-32-16-32-32c16-8 28-12 40-12c4.598 0 9.197.593 14.02 1.768c-3.043-5.124-6.173-9.98-\
9.383-14.512c-9.19.424-18.187 1.915-24.707 3.955c-6.67 2.087-9.648 5.878-8.932 4.01l-16.81-6.44c3.58-9.338 11.653-12.022\
 20.37-14.75c4.95-1.548 10.476-2.728 16.296-3.55c-6.093-6.248-12.4-11.19-18.88-14.43l-6.69-3.345a765 765 0 0 1-42.569 0M\
200 192a8 8 0 0 0-8 8a8 8 0 0 0 8 8a8 8 0 0 0 8-8a8 8 0 0 0-8-8m111.648 0a8 8 0 0 0-8 8a8 8 0 0 0 8 8a8 8 0 0 0 8-8a8 8 \
0 0 0-8-8M240 256l16 4.098L272 256c0 16-16 16-16 16s-16 0-16-16m-96.836 28.87c-4.49 14.25-8.274 27.123-11.822 39.16c-9.3\
7 62.528-29.578 99.06-52.65 146.353c4.716-.48 9.643-1.316 14.462-2.922c10.293-3.43 19.87-9.632 26.795-23.485l8.05-16.1l8\
.05 16.1c7.835 15.668 12.134 21.143 14.272 22.773c1.07.815 1.84 1.144 3.942 1.793c.25.08.683.214.984.308c12.907-29.755 2\
5.753-81.982 27.535-123.414a245 245 0 0 1-9.887-11.91c-10.863-13.966-21.126-30.27-29.732-48.655zm225.672 0c-8.606 18.385\
-18.87 34.688-29.732 48.655a246 246 0 0 1-9.887 11.91c1.824 42.395 15.232 96.096 28.435 125.454c.942-.053 1.702-.12 2.15\
5-.21c1.098-.223.9-.08 1.836-1.022c1.873-1.886 6.306-9.683 14.306-25.683l8.05-16.1l8.05 16.1c6.927 13.853 16.503 20.055 \
26.796 23.486c5.303 1.77 10.72 2.63 15.857 3.073c-17.65-45.806-38.75-79.5-50.51-134.562c-4.353-14.547-9.39-32.163-15.357\
-51.1zM240 288s16 0 16 6.693C256 288 272 288 272 288c16 0 32 16 48 16c0 0-28.9 29.78-48 32c-5.653.657-16-5.96-16-5.96s-1\
0.347 6.617-16 5.96c-19.1-2.22-48-32-48-32c16 0 32.012-15.997 48-16m-40.482 74.475c-.435 4.7-.954 9.44-1.58 14.207l1.55 \
2.326l25.91 38.865l24.24-24.236l1.048-1.05c-10.23-1.496-21.165-7.142-33.366-15.728c-5.783-4.07-11.77-8.882-17.802-14.385\
zm112.964 0c-6.033 5.503-12.02 10.314-17.802 14.384c-12.2 8.585-23.134 14.23-33.364 15.728l25.286 25.285l25.91-38.865l1.\
55-2.326a374 374 0 0 1-1.58-14.207zm-118.82 40.242c-4.95 25.17-12.022 49.39-19.78 68.283h70.358l-28.166-35.072l-22.412-3\
3.21zm124.676 0l-22.412 33.21L267.76 471h70.36c-7.76-18.893-14.83-43.113-19.782-68.283M256 412.727l-19.88 19.882L256 456\
.942l19.88-24.334z"/>',"wood-club":'<path fill="currentColor" d="M483.424 24.638L449.83 39.98c.944.974 1.864 1.99 2.754 \
3.068c3.544 4.29 6.546 8.89 9.07 13.745zm-221.18 14.426l4.217 42.527c7.223-6.983 14.875-13.594 22.97-19.575l-27.186-22.9\
5zm143.17 2.358c-2 .03-4.06.133-6.18.298c-11.58.906-24.367 3.983-37.02 7.41l23.55 36.178l.404.62l.297.68c3.1 7.08 2.3 14\
.488-.006 21.41c-2.308 6.924-6.405 13.565-12.487 18.53c-6.082 4.962-14.756 8.037-23.813 6.118s-17.6-8.213-25.506-18.803l\
-1.718-2.305l-1.104-48.535c-25.135 12.94-47.54 34.326-66.178 57.047l17.14 9.428l2.892 1.59l1.177 3.08c4.892 12.782 5.147\
 26.122-1.43 37.13c-6.575 11.01-18.66 18.744-35.435 24.293l-6.9 2.285l-11.653-19.82c-1.71 3.762-3.41 7.56-5.093 11.43L19\
9.126 298.11l-2.75-61.597c-10.444 24.205-21.82 48.42-36.09 70.063C119.643 368.216 28.322 462.01 28.322 462.01l-.07.072l-\
.07.07c-3.905 3.85-3.91 5.573-3.475 7.693c.29 1.418 1.348 3.368 3.168 5.43l97.166-78.713l-84.007 87.3c5.778 2.305 11.906\
 3.587 15.895 3.495c6.885-6.482 66.713-62.5 107.11-88.644c38.117-24.67 69.79-54.084 106.32-82.045l12.213-70.723l.37-2.14\
7l1.312-1.74c6.783-8.997 15.585-14.236 24.506-15.33a32 32 0 0 1 6.588-.113c6.464.56 12.5 3.047 17.584 6.59c11.895 8.287 \
20.172 22.808 18.008 37.68c6.76-3 13.436-6.003 19.883-9.153c20.67-10.1 38.705-21.33 51.063-37.56c-7.023-.544-13.58-3.672\
-19.03-7.846c-7.455-5.707-13.412-13.558-17.25-22.2c-3.84-8.64-5.723-18.287-2.974-27.615c2.75-9.326 11.142-17.274 22.833-\
20.01l.645-.153l45.662-3.797c.92-5.208 1.667-10.42 2.19-15.58c1.022-10.1 1.175-19.927.35-29.187l-28.927 31.25l19.88-64.6\
13c-1.88-3.562-4.056-6.88-6.556-9.907c-7.064-8.55-16.195-12.217-27.474-12.957a72 72 0 0 0-5.82-.134zm-65.937 5.773l1.316\
 57.93c5.447 6.628 10.038 9.285 13.098 9.933c3.385.717 5.85-.13 8.702-2.457s5.483-6.348 6.79-10.272c1.253-3.757 1.01-7.1\
05.624-8.23zm-136.057 64.69l37.62 63.984c10.068-4.252 16.137-9.108 18.94-13.802c3.017-5.05 3.41-10.74.962-18.547zm284.06\
3 45.76l-78.336 6.513c-6.528 1.622-8.23 3.973-9.252 7.443c-1.05 3.558-.457 9.338 2.156 15.218s7.085 11.648 11.745 15.217\
c4.102 3.14 7.867 4.322 10.924 4.105c.6-.433 1.22-.876 2.16-1.576a961 961 0 0 0 10.226-7.758c8.388-6.43 19.428-14.995 30\
.408-23.547c10.038-7.82 12.08-9.442 19.97-15.616zM312.38 244.497q-.72.011-1.43.097c-3.424.42-7.092 2.18-11.067 6.868l-16\
.496 95.523l49.18-76.508c2.014-7.113-2.495-17.326-9.926-22.504c-2.873-2.002-5.883-3.162-8.806-3.422a14 14 0 0 0-1.453-.0\
54zm74.02 29.52a329 329 0 0 1-7.677 3.886c-5.127 2.505-10.308 4.887-15.488 7.232l27.76 17.047z"/>'};addIcons(icons_default2);client.watch(()=>board.showStakes(client.prompt?.stakes??null));var pageState=Object.assign(new Observable,
{dialog:""});function open(dialog){pageState.dialog=dialog;pageState.changed()}var passing=what2=>()=>client.order({do:what2});
var SHARING="Show my previews on the table screen";function share(event){creatureOrders.setSharing(inputOf(event).checked);
areaTool.refresh();formationOrders.refresh()}listenForGmKeys(open);function TopBar(){const ended=client.turnJustEnded;const allDone=battle.
progress.units.length>0&&!battle.progress.left.length;return html`<header class="top">
    <hgroup><h1>${battle.setting?.name}</h1><p class="quiet system">${battle.setting?.system}</p></hgroup>
    <${Round} clock=${battle.clock} />
    <div class="split">
      <button type="button" title="Roll initiative for everyone" onClick=${()=>rollInitiative(client)}>Initiative</button>
      <${IconButton} icon="chevron-down" label="Initiative and surprise" onClick=${()=>open("initiative")} />
    </div>
    <div class="order"><${TurnOrder} battle=${battle} onPick=${pick} onLead=${lead} onNext=${goToNext} /></div>
    <${PlanButton} />
    <button type="button" class=${allDone?"due":void 0} aria-disabled=${!!ended} onClick=${passing("next_turn")}>End turn</button>
    <button type="button" title="Next round" aria-label="Next round" aria-disabled=${!!ended&&ended.round!==battle.clock.
round} onClick=${passing("next_round")}><${Icon} name="skip-forward" /><span>Next round</span></button>
    <hr />
    <${HostButtons} host=${host} />
    <${IconButton} icon="settings" label="Settings" onClick=${()=>open("settings")} />
  </header>`}function Hint(){const[dismissed,setDismissed]=useState47(localStore.get("hint"));const dismiss=()=>{localStore.
set("hint",battle.id);setDismissed(battle.id)};useEffect23(()=>{if(battle.log[0]?.kind==="turn"&&battle.log.some(hasDice))
dismiss()},[battle.log]);const hint=battle.setting?.hint;if(!hint||dismissed===battle.id)return null;return html`<p class="hint"><${Icon} name="lightbulb" /><span>${hint}</span><${IconButton} icon="x" label="Hide this hint" onClick=${dismiss} /></p>`}
function Page2(){useWatching(client,battle,creatureOrders,formationOrders,pageState);const{dialog}=pageState;const[editing,
setEditing]=useState47("");const{setting,history:history2}=battle;if(!setting)return html`<${Notices} client=${client} />`;
const close2=()=>open("");return html`<div class="page" inert=${client.status!=="online"}>
      <${TopBar} />
      <${Rail} onDice=${()=>open("dice")} />
      <${BoardView} board=${board}><${Hint} /><${HostNotes} host=${host} /><div class="over-board"><${OverlayButtons} watch=${overlays} table /></div><//>
      <${Panel} onBattles=${()=>open("battles")} onEdit=${setEditing} />
      <footer class="bottom">
        <${IconButton} icon="undo-2" label="Undo" repeats disabled=${!history2.undo} onClick=${undo} />
        <${IconButton} icon="redo-2" label="Redo" repeats disabled=${!history2.redo} onClick=${redo} />
        <button type="button" title="Your battles, a new one, and the examples" onClick=${()=>open("battles")}><${Icon} name="map" />Battles</button>
        <span class="gap" />
        <label class="tick" title=${SHARING}><input type="checkbox" aria-label=${SHARING} checked=${creatureOrders.sharing} onChange=${share} /><${Icon} name="tv" /><span>Previews on the TV</span></label>
        <${IconButton} icon="keyboard" label="Keys and theme" onClick=${showShortcuts} />
      </footer>
    </div>
    <datalist id="sides">${battle.sides.map(side=>html`<option value=${side} />`)}</datalist>
    <${HostDialogs} host=${host} />
    <${FileImport} client=${client} board=${board} />
    ${dialog==="initiative"&&html`<${Initiative} client=${client} setting=${setting} onClose=${close2} />`}
    ${dialog==="dice"&&html`<${DiceRoller} client=${client} onClose=${close2}><${RealDiceTick} client=${client} /><//>`}
    ${dialog==="battles"&&html`<${Battles} client=${client} onClose=${close2} onBackups=${()=>open("backups")} />`}
    <${BackupsDialog} client=${client} open=${dialog==="backups"} onOpen=${()=>open("backups")} onClose=${close2} />
    ${dialog==="settings"&&html`<${Settings} client=${client} setting=${setting} onClose=${close2} />`}
    ${editing&&html`<${EditCreature} client=${client} id=${editing} onClose=${()=>setEditing("")} />`}
    <${GmReplay} client=${client} />
    <${Playtest} client=${client} />
    <${Reference} />
    <${Shortcuts} />
    <${Notices} client=${client} />`}mount(Page2);export{board};
