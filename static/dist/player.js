/* Written by scripts/bundle.py. Do not edit. Licences: NOTICES.md, and the folders of static/vendor. */
import{useLayoutEffect as useLayoutEffect10,useState as useState15}from"preact/hooks";var ROOT_3=Math.sqrt(3);var DIRECTIONS=[[1,0],[1,-1],[0,-1],[-1,0],[-1,1],[0,1]];var ORIGIN={x:0,y:0};var SIX=[0,1,2,3,4,
5];var hexKey=hex=>`${hex[0]},${hex[1]}`;var hexNumber=hex=>hex[0]*8192+hex[1];var edgeKey=between2=>between2.map(hexKey).
sort().join(" ");var sameHex=(a,b)=>!!a&&!!b&&a[0]===b[0]&&a[1]===b[1];function step([q,r],direction){const[dq,dr]=DIRECTIONS[direction%
6];return[q+dq,r+dr]}var neighbours=hex=>SIX.map(side=>step(hex,side));var hexesBetween=([q,r],[toQ,toR])=>Math.max(Math.
abs(toQ-q),Math.abs(toR-r),Math.abs(toQ-q+toR-r));function hexesAround([q,r],radius){const hexes=[];for(let dq=-radius;dq<=
radius;dq++){for(let dr=Math.max(-radius,-dq-radius);dr<=Math.min(radius,radius-dq);dr++)hexes.push([q+dq,r+dr])}return hexes}
function footprintHexes({at,facing,footprint}){const others=footprint===7?SIX:[facing+3,facing+2].slice(0,footprint-1);return[
at,...others.map(direction=>step(at,direction))]}var between=(a,b,share)=>({x:a.x+(b.x-a.x)*share,y:a.y+(b.y-a.y)*share});
var distance=(a,b)=>Math.hypot(a.x-b.x,a.y-b.y);var bearing=(from,to)=>Math.atan2(to.y-from.y,to.x-from.x);var nearestOn=(a,b,point2)=>between(
a,b,((point2.x-a.x)*(b.x-a.x)+(point2.y-a.y)*(b.y-a.y))/distance(a,b)**2);var toward=(from,angle,far)=>({x:from.x+Math.cos(
angle)*far,y:from.y+Math.sin(angle)*far});function middle(points){const sum=points.reduce((a,b)=>({x:a.x+b.x,y:a.y+b.y}));
return{x:sum.x/points.length,y:sum.y/points.length}}function boxAround(points,margin){const[xs,ys]=[points.map(point2=>point2.
x),points.map(point2=>point2.y)];return{left:Math.min(...xs)-margin,top:Math.min(...ys)-margin,right:Math.max(...xs)+margin,
bottom:Math.max(...ys)+margin}}function grown({left,top,right,bottom},by){return{left:left-by,top:top-by,right:right+by,
bottom:bottom+by}}var within=(box,room)=>box.left>=room.left&&box.right<=room.right&&box.top>=room.top&&box.bottom<=room.
bottom;var isInside=({x,y},box)=>x>box.left&&x<box.right&&y>box.top&&y<box.bottom;var intersection=(a,b)=>({left:Math.max(
a.left,b.left),top:Math.max(a.top,b.top),right:Math.min(a.right,b.right),bottom:Math.min(a.bottom,b.bottom)});var overlap=(a,b)=>a.
left<b.right&&b.left<a.right&&a.top<b.bottom&&b.top<a.bottom;var Layout=class{constructor({orientation,columns,rows,first_column=0,
first_row=0}){this.pointy=orientation==="pointy";this.columns=columns;this.rows=rows;this.firstColumn=first_column;this.
firstRow=first_row;this.corners=SIX.map(direction=>toward({x:0,y:0},this.angle(direction)+Math.PI/6,1))}angle(direction){
return(this.pointy?0:Math.PI/6)-direction*Math.PI/3}centre([q,r]){return this.pointy?{x:ROOT_3*(q+r/2),y:1.5*r}:{x:1.5*q,
y:ROOT_3*(r+q/2)}}centres(hexes){return hexes.map(hex=>this.centre(hex))}nearest(hexes,point2){return hexes.reduce((a,b)=>distance(
this.centre(b),point2)<distance(this.centre(a),point2)?b:a)}hexAt({x,y}){const[q,r]=this.pointy?[x/ROOT_3-y/3,y/1.5]:[x/
1.5,y/ROOT_3-x/3];let[wholeQ,wholeR]=[Math.round(q),Math.round(r)];const wholeS=Math.round(-q-r);const[offQ,offR,offS]=[
Math.abs(wholeQ-q),Math.abs(wholeR-r),Math.abs(wholeS+q+r)];if(offQ>offR&&offQ>offS)wholeQ=-wholeR-wholeS;else if(offR>offS)
wholeR=-wholeQ-wholeS;return[wholeQ+0,wholeR+0]}edgeAt(point2){const hex=this.hexAt(point2);return[hex,this.nearest(neighbours(
hex),point2)]}cornersNextTo({x,y}){const ends=this.corners.map(way=>({x:x+way.x,y:y+way.y}));return ends.filter(end=>distance(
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
hex,direction);if(!inside.has(hexKey(beyond)))this.traceEdge(border,[hex,beyond])}}return{area,border}}};var names_default=["bandit","barbarian","battle-axe","bear-head","black-knight-helm","boar","bowman","brute","camel","ca\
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
name)}catch{await sleep(RETRY_MS)}}coming=null}var boot=JSON.parse(document.getElementById("boot")?.textContent??"{}");var prepBattle={get id(){return new URLSearchParams(
location.search).get("battle")},set id(battle2){if(battle2!==this.id)history.replaceState(null,"",location.pathname+(battle2?
`?battle=${battle2}`:""))}};var localStore={get(name){try{return localStorage.getItem(`shieldwall ${name}`)}catch{return null}},
set(name,value){try{localStorage.setItem(`shieldwall ${name}`,value)}catch{}}};var AT_ONCE=4;var RETRIES_MS=[1e3,3e3];var HOME=`/${{gm:"gm",table:"tv",player:"join"}[boot.role]}/${boot.key}`;var seatHeader={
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
2/360**2));var portraits=new ImageCache(Number.POSITIVE_INFINITY);function refetchAsFogChanges(battle2){let mask="";battle2.
onNews(({patch:{setting}})=>{if(!setting)return;const now=setting.fog?JSON.stringify([setting.fog,setting.backdrop,setting.
orientation]):"";if(now!==mask)mapTiles.outdate();mask=now})}var INK="#15181c";var BACKDROP="#0f1215";var CREAM="#f4ecd9";var AMBER="#ffc24b";var GOLD="#ffd65a";var SKY="#d6ebff";var OURS="\
#8ec5ff";var DANGER="#ff8f70";var ALARM="#e0322b";var CONTROL="#ff9a3d";var STUN="#c9a2ff";var TONES={plain:"#ffffff",good:"\
#9be7a1",bad:"#ff9d85",warning:AMBER};var FONT="Inter, system-ui, sans-serif";var FOES=["#d6552d","#9256cf","#178f7d","#\
c53f88","#84821f","#7b6a5e"];var sideColour=colour=>colour?FOES[(colour-1)%FOES.length]:"#3b8be0";var SEATS=["#5fe0f0","\
#ff9ccb","#b5ec5a","#c9adff","#ffab70","#6ff0b4","#fff07a","#9dbcff"];var seatColour=seat=>seat?SEATS[seat.colour%SEATS.
length]:"#ffffff";function shaded(colour,grey,share){const parts=[1,3,5].map(at=>Number.parseInt(sideColour(colour).slice(
at,at+2),16));return`#${parts.map(part=>Math.round(part+(grey-part)*share).toString(16).padStart(2,"0")).join("")}`}var paleSideColour=colour=>shaded(
colour,255,.58);var darkSideColour=colour=>shaded(colour,14,.5);var GROUNDS={grass:[85,103,71],dirt:[134,116,88],stone:[
104,107,108],sand:[170,151,107],snow:[178,190,200],wood:[122,90,60],water:[48,96,138],solid:[46,46,50]};var mix=(from,to,share)=>[
from[0]+(to[0]-from[0])*share,from[1]+(to[1]-from[1])*share,from[2]+(to[2]-from[2])*share];var css=(colour,light=1)=>`rg\
b(${colour.map(part=>Math.round(part*light)).join(" ")})`;function newCanvas(width,height2,alpha=true){const canvas=document.createElement("canvas");canvas.width=Math.max(1,Math.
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
join("")}…`:text}var loadedPortrait=({portrait})=>portrait?portraits.get(portraitAddress(portrait)):void 0;var fetchPortrait=token=>token?.
portrait?portraits.fetch(portraitAddress(token.portrait)):null;function drawPortrait(pen,image,at,radius,frame2){const side=Math.
min(image.width,image.height);const[left,top]=[(image.width-side)/2,(image.height-side)/5];pen.save();if(frame2)pen.clip(
frame2);pen.imageSmoothingQuality="high";pen.drawImage(image,left,top,side,side,at.x-radius,at.y-radius,2*radius,2*radius);
pen.restore()}var repeated=(times,radii,degrees=0)=>Array.from({length:times*radii.length},(_,index)=>[Math.PI*(degrees/180+2*index/(times*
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
...tail])}}var SWARM={holders:3,wider:1.75};var MAX_BADGES=3;var WIDEST_PLATE=1.6;var DIAL={from:Math.PI*.7,sweep:Math.PI*1.6};var BADGE_COLOURS={
...TONES,calm:SKY};var LOOKS=Object.entries(boot.conditions);LOOKS.sort(([,a],[,b])=>a.rank-b.rank);var CONDITION_BADGES=LOOKS.
flatMap(([name,{badge}])=>badge?[[name,badge[0],BADGE_COLOURS[badge[1]]]]:[]);var PLATES=LOOKS.filter(([,{plate}])=>plate).
sort(([a],[b])=>Number(a==="incapacitated")-Number(b==="incapacitated"));var HINDERED=["restrained","grappled","grabbed"];
var BADGE_ICONS=[...CONDITION_BADGES.map(([,icon])=>icon),"grab","tired-eye"];var plightOf=({conditions})=>conditions.includes(
"down")?void 0:PLATES.find(([condition])=>conditions.includes(condition))?.[1].plate;var swarmed=({holds=[]})=>holds.length>=
SWARM.holders;function plateOf(token){const plight=plightOf(token);return plight==="PINNED"&&swarmed(token)?void 0:plight}
function numberOf({name,formation,health,conditions}){const plain=formation&&health>=1&&conditions.every(one=>one==="set");
return plain?void 0:/ (\d{1,3})$/.exec(name)?.[1]}var wornBy=({health,gauge,holds,notes,exhaustion,temp_hp,max_hp,wounds,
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
1}function drawDropped(stage,dropped){const{pen,layout:layout2,battle:battle2,labels,camera}=stage;const counts=new Map;
stage.inField();for(const{name,at}of dropped){const earlier=counts.get(hexKey(at))??0;counts.set(hexKey(at),earlier+1);const[
covered2,corner]=[battle2.bodiesAt(at).length>0,layout2.angle(earlier)+Math.PI/6];const spot=toward(layout2.centre(at),corner,
covered2?.98:.3*Math.sign(earlier));const icon=pictureOf(name);if(icon===ANY_WEAPON)drawIcon(pen,icon,spot,.45,STEEL,0,true);else
drawIcon(pen,icon,spot,.72,STEEL,corner-Math.PI/4,true);if(!covered2&&!earlier&&camera.scale>24)labels.add(name,[{x:spot.
x,y:spot.y+.6}],{size:.7,weight:500})}}var RADII={tiny:.46,small:.64,medium:.69,large:.78,huge:.8,gargantuan:.8};var ON_HORSEBACK=["mounted-knight","cavalry"];
var BADGES=[...BADGE_ICONS,...WEAPON_ICONS,"death-skull","falling","fist"];var LYING={x:1.08,y:.66};function iconOf({icon,
rides,footprint}){if(!icon||!ICON_NAMES.has(icon))return null;return!rides&&footprint===1&&ON_HORSEBACK.includes(icon)?"\
visored-helm":icon}var initials=name=>name.replace(/ \d+$/,"").split(/\s+/).filter(Boolean).slice(0,2).map(word=>[...word][0]).
join("").toUpperCase();function shapeOf(layout2,{footprint,facing,size}){const centres=footprintHexes({at:[0,0],facing,footprint}).
map(hex=>layout2.centre(hex));const offset=middle(centres);const spine=(footprint===7?centres.slice(0,1):centres).map(({
x,y})=>({x:x-offset.x,y:y-offset.y}));const radius=footprint===7?2.2:footprint===1?RADII[size]:.71;const reach={x:Math.max(
...spine.map(({x})=>Math.abs(x)))+radius,y:Math.max(...spine.map(({y})=>y))+radius};return{offset,spine,radius,reach}}function outline(spine,radius){
if(spine.length===1)return disc(spine[0],radius);const[path,half]=[new Path2D,Math.PI/spine.length];const corners=spine.
map(point2=>({...point2,angle:Math.atan2(point2.y,point2.x)})).sort((a,b)=>a.angle-b.angle);for(const{x,y,angle}of corners)
path.arc(x,y,radius,angle-half,angle+half);path.closePath();return path}function edgeOf(layout2,body,rider){const[{spine},
corners]=[shapeOf(layout2,body),cornersOf((rider??body).colour)];if(!corners)return radius=>outline(spine,radius);const turn=spine.
length>1?layout2.angle(body.facing):corners.length===6?layout2.angle(0):0;const half=Math.PI/spine.length+.01;const ends=spine.
map(point2=>({point:point2,way:bearing(ORIGIN,point2)})).sort((a,b)=>a.way-b.way);const spokes=ends.flatMap(({point:point2,
way})=>corners.map(([angle,far])=>({point:point2,far,way,off:Math.atan2(Math.sin(angle+turn-way),Math.cos(angle+turn-way))})).
filter(({off})=>Math.abs(off)<half).sort((a,b)=>a.off-b.off));const furthest=Math.max(...corners.map(([,far])=>far));return radius=>{
const fitted=Math.min(radius,(radius+.13)/furthest);const path=line(spokes.map(({point:point2,far,way,off})=>toward(point2,
way+off,fitted*far)));path.closePath();return path}}var faceOf=token=>token.conditions.includes("dead")?void 0:loadedPortrait(
token);function drawEmblem(pen,token,at,size,colour="#fff",turn=0){const icon=token.conditions.includes("dead")?"death-s\
kull":iconOf(token);const image=faceOf(token);if(image)drawPortrait(pen,image,at,size*.52,disc(at,size*.52));else if(icon)
drawIcon(pen,icon,at,size,colour,turn);else drawText(pen,initials(token.name),at,size*.55,colour)}var liesFlat=body=>[1,
7].includes(body.footprint)&&body.conditions.includes("prone");function drawFigure(pen,layout2,body,rider,light){const{spine,
radius}=shapeOf(layout2,body);const has=condition=>body.conditions.includes(condition);const[lying,out]=[has("prone"),has(
"down")];const[helpless,gauge]=[!!plightOf(body),out?void 0:rider?.gauge??body.gauge];const rim=out?"#8f949b":lying?"#cf\
c7b4":CREAM;const edge2=edgeOf(layout2,body,rider);const skin=edge2(radius-.03);pen.save();if(liesFlat(body))pen.scale(LYING.
x,LYING.y);if(light==="lit")fill(pen,gauge&&spine.length===1?outline(spine,radius+.39):edge2(radius+.15),"rgb(255 214 12\
0 / 0.42)");pen.translate(.03,lying?.04:.09);fill(pen,edge2(radius+.02),"rgb(0 0 0 / 0.33)");pen.translate(-.03,lying?-.04:
-.09);if(!lying&&!helpless&&!has("hanging")){const angle=layout2.angle(body.facing);const[tip2,root]=[radius+((rider??body).
colour>1?.29:.22),radius*.72];const flank=side=>toward(toward(spine[0],angle,root),angle+side*Math.PI/2,(tip2-root)*.66);
const nose=[flank(-1),toward(spine[0],angle,tip2),flank(1)];fill(pen,line(nose),rim)}fill(pen,skin,sideColour((rider??body).
colour));const face=!rider&&spine.length===1&&faceOf(body);if(face)drawPortrait(pen,face,ORIGIN,radius*.87,edge2(radius*
.76));if(lying||helpless)fill(pen,skin,out?"rgb(48 51 57 / 0.82)":`rgb(0 0 0 / ${helpless?.55:.3})`);if(helpless)stroke(
pen,edge2(radius+.1),"rgb(224 50 43 / 0.45)",.36);stroke(pen,skin,helpless?ALARM:rim,helpless?.13:.06,body.hidden?[.12,.16]:
[]);if(gauge)drawGauge(pen,gauge,spine.length===1?radius+.11:.8);pen.restore();if(!face)drawEmblems(pen,layout2,body,rider,
rim);if(light==="dimmed")dim(pen);drawBadgesOf(pen,layout2,body,rider,true)}function dim(pen){pen.save();pen.resetTransform();
pen.globalCompositeOperation="source-atop";pen.fillStyle="rgb(30 35 40 / 0.47)";pen.fillRect(0,0,pen.canvas.width,pen.canvas.
height);pen.restore()}function drawEmblems(pen,layout2,body,rider,rim){const{spine,radius}=shapeOf(layout2,body);const[lying,
dead]=[body.conditions.includes("prone"),body.conditions.includes("dead")];const size=(body.footprint===3?1.35:radius)*1.42;
if(lying)drawEmblem(pen,body,ORIGIN,size*(spine.length===1?.76:1),rim,dead?0:-Math.PI/2);else if(!rider||ON_HORSEBACK.includes(
rider.icon??"")&&!rider.portrait)drawEmblem(pen,rider??body,ORIGIN,size*(rider?1.14:1));else{const saddle=spine.length===
2?toward(ORIGIN,layout2.angle(body.facing),-.42):ORIGIN;if(spine.length>1)drawEmblem(pen,body,spine[0],.85,"rgb(255 255 \
255 / 0.8)");fill(pen,disc(saddle,.55),"rgb(0 0 0 / 0.25)");drawEmblem(pen,rider,saddle,rider.portrait?1.05:.85)}}function drawBadgesOf(pen,layout2,body,rider,badged){
const{spine,radius,reach}=shapeOf(layout2,body);const corner={x:reach.x-radius*.28,y:reach.y*(liesFlat(body)?LYING.y:1)};
drawTrappings(pen,body,rider,corner,spine.length===1,badged)}var EASES={in:t=>t**1.7,out:t=>1-(1-t)**2.5,both:t=>t*t*(3-2*t)};function rays(at,size,grown2){const path=new Path2D;for(let ray=0;ray<
10;ray++){const ends=[.2+grown2,.5+grown2*(ray%2?.8:1)];line(ends.map(far=>toward(at,ray*.628,size*far)),path)}return path}
var crash=(at,size,shaken)=>({ms:420,draw(pen,share){const grown2=EASES.out(share);pen.globalAlpha=1-grown2;fill(pen,shaken,
"rgb(255 194 75 / 0.5)");stroke(pen,disc(at,size*grown2),"#fff",.16);stroke(pen,rays(at,size,grown2),AMBER,.11)}});var wake=(from,to,runMs)=>({
ms:runMs+700,below:true,draw(pen,share){const age=share*(runMs+700);const[head,across]=[between(from,to,EASES.in(Math.min(
1,age/runMs))),bearing(from,to)+Math.PI/2];const settled=Math.max(0,(age-runMs)/700);pen.globalAlpha=.5*(1-settled);fill(
pen,line([between(from,head,settled*.6),toward(head,across,.7),toward(head,across,-.7)]),CREAM)}});var sparks=(at,colour=AMBER)=>({
ms:380,draw(pen,share){pen.globalAlpha=1-EASES.in(share);stroke(pen,rays(at,.5,EASES.out(share)),colour,.08)}});var slash=(from,to,hits)=>({
ms:380,draw(pen,share){const angle=bearing(from,to);const pivot=toward(to,angle,hits?-1.5:-2.1);const[tail,tip2]=[EASES.
in(share),EASES.out(Math.min(1,share*2))].map(part=>angle-.7+1.4*part);const crescent=line([toward(pivot,tail,1.35)]);for(const[
far,turn]of[[1.75,tip2],[1.25,tail]]){const[bend,end]=[toward(pivot,(tail+tip2)/2,far),toward(pivot,turn,1.35)];crescent.
quadraticCurveTo(bend.x,bend.y,end.x,end.y)}pen.globalAlpha=(hits?1:.55)*(1-share**3);stroke(pen,crescent,INK,.05);fill(
pen,crescent,"#fff")}});var punch=(from,to,hits)=>({ms:460,draw(pen,share){const angle=bearing(from,to);const goal=hits?
toward(to,angle,-.6):toward(to,angle-1.9,.95);const at=between(toward(from,angle,.5),goal,EASES.out(Math.min(1,share*3)));
pen.globalAlpha=1-share**4;if(hits&&share>.25)stroke(pen,rays(toward(goal,angle,.25),.65,EASES.out(share)),STUN,.11);drawIcon(
pen,"fist",at,.9,CREAM,angle+Math.PI/2,true)}});var flight=(from,to,hits)=>({ms:Math.min(520,140+24*distance(from,to)),draw(pen,share){
const goal=hits?to:toward(to,bearing(from,to)+.9,1.3);const angle=bearing(from,goal);const tip2=between(toward(from,angle,
1),goal,share);const arrow=line([toward(tip2,angle,-.9),tip2]);line([toward(tip2,angle+2.65,.28),tip2,toward(tip2,angle-
2.65,.28)],arrow);stroke(pen,line([between(from,tip2,.5),tip2]),"rgb(255 255 255 / 0.25)",.12);stroke(pen,arrow,INK,.17);
stroke(pen,arrow,CREAM,.09)}});function blast(layout2,origin,hexes){const distances=hexes.map(hex=>distance(layout2.centre(
hex),layout2.centre(origin)));const farthest=Math.max(1,...distances);return{ms:900,draw(pen,share){const[flames,cores]=[
new Path2D,new Path2D];hexes.forEach((hex,index)=>{const age=(share-.35*distances[index]/farthest)/.65;if(age<=0||age>=1)
return;layout2.traceHex(flames,hex,Math.min(1,age*6));if(age<.6)disc(layout2.centre(hex),.75*Math.sin(age/.6*Math.PI),cores)});
pen.globalAlpha=.8*(1-share**3);fill(pen,flames,"#ff7a2e");fill(pen,cores,"#ffe08a")}}}var CALL_MS=1800;var CROWD=8;var CLEAR=.55;var RISE=.15;var SHORT_LINE=10;var LEADING=.72;var STYLE={size:1.1,weight:800,
urgent:true};var PLACEMENTS=[[0,-1],[0,1],[0,0],[-1,0],[1,0],[-1,-1],[1,-1],[-1,1],[1,1],[0,-2],[0,2],[0,-3],[0,3]];var shifted=({
left,top,right,bottom},{x,y})=>({left:left+x,top:top+y,right:right+x,bottom:bottom+y});function thinned(calls){if(new Set(
calls.map(({who})=>who)).size<=CROWD)return calls;const amount=({text})=>Number(/^[−+](\d+)/.exec(text)?.[1]??0);const wounds=calls.
filter(amount).sort((a,b)=>amount(b)-amount(a));const speakers=new Set;const words=[...new Set(calls.filter(call=>!amount(
call)).map(({text})=>text))].map(text=>{const alike=calls.filter(call2=>call2.text===text);const fresh=alike.filter(({who})=>!speakers.
has(who));const call=fresh[fresh.length>>1]??alike[0];speakers.add(call.who);const many=new Set(alike.map(({who})=>who)).
size;return{...call,text:many>1?`${text} ×${many}`:text,tallied:true}});return[...wounds.slice(0,Math.max(0,CROWD-speakers.
size)).map(call=>({...call,tallied:true})),...words]}var FloatingText=class{#blocks=[];get playing(){return this.#blocks.
length>0}add({who,text,tone,tallied},start,battle2){const token=battle2.tokens.get(who);if(!token)return;let block=this.#blocks.
find(one=>one.who===who);if(!block){const swarmed2=(token.holds?.length??0)>=SWARM.holders;const shared=swarmed2||token.
rides||battle2.riderOf(token)||battle2.bodiesAt(token.at).length>1;const lines=shared&&!tallied?[{text:`${clipped(token.
name,16)}:`,tone:"plain"}]:[];block={who,start,clear:CLEAR+(swarmed2?SWARM.wider:0),lines};this.#blocks.push(block)}block.
start=Math.max(block.start,start);const last=block.lines.at(-1);if(last?.tone===tone&&last.text.length+text.length<SHORT_LINE)
last.text+=` ${text}`;else if(!block.lines.some(one=>one.text===text))block.lines.push({text,tone})}#lay(stage){const{labels,
battle:battle2,layout:layout2,view}=stage;const placeOf3=id=>layout2.centre(battle2.tokens.get(id)?.at??[0,0]);const bodies=[
...battle2.tokens.values()].map(({at})=>boxAround([layout2.centre(at)],.5));const taken=[];for(const block of this.#blocks.
toSorted((a,b)=>b.lines.length-a.lines.length)){const sizes=block.lines.map(({text,tone})=>labels.measure(stage,text,{...STYLE,
colour:TONES[tone]}));const half={x:Math.max(...sizes.map(({x})=>x))/2,y:sizes[0].y*LEADING*sizes.length/2};const[at,own]=[
placeOf3(block.who),{left:-half.x,top:-half.y,right:half.x,bottom:half.y}];const boxes=PLACEMENTS.map(([x,y])=>shifted(own,
{x:x*(half.x+block.clear),y:y*(half.y+block.clear)}));const costs=boxes.map((box,rank)=>{const there2=shifted(box,at);const covers=others=>others.
filter(one=>overlap(one,there2)).length;const buries=block.clear>CLEAR&&covers(bodies)>0;return 100*covers(taken)+(buries?
15:0)+(within(there2,view)?0:20)+3*covers(bodies)+(rank>8?12:0)+rank*.5});block.box=boxes[costs.indexOf(Math.min(...costs))];
const there=shifted(block.box,at);block.backed=bodies.some(body=>overlap(body,there));taken.push(grown(there,.04))}}draw(stage,placeOf3,still){
const{pen,battle:battle2,labels,now}=stage;this.#blocks=this.#blocks.filter(({start})=>now<start+CALL_MS);if(this.#blocks.
some(({box})=>!box))this.#lay(stage);for(const{who,start,lines,box,backed}of this.#blocks){const token=battle2.tokens.get(
who);if(now<start||!token||!box)continue;const age=(now-start)/CALL_MS;const{left,top,right,bottom}=shifted(box,placeOf3(
token));const sunk=still?0:RISE*(1-EASES.out(Math.min(1,age*4)));const alpha=Math.min(1,6*(1-age));if(backed){const ground=new Path2D;
ground.roundRect(left,top+sunk-.04,right-left,bottom-top+.08,.22);pen.globalAlpha=alpha;fill(pen,ground,"rgb(21 24 28 / \
0.88)");pen.globalAlpha=1}lines.forEach(({text,tone},row)=>{const spot={x:(left+right)/2,y:top+(row+.5)*(bottom-top)/lines.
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
null}var[FEATHER,SHADES]=[.62,7];var[SMOKE_SPAN,SMOKE_PIXELS]=[56,256];var traced=new WeakMap;function trace(layout2,fog){const loops=[];
const walked=new Set;const key=([q,r],side)=>(q*32768+r)*6+side;function walk(hex,side){const corners=[];while(!walked.has(
key(hex,side))){walked.add(key(hex,side));const[centre,corner,next]=[layout2.centre(hex),layout2.corners[side],step(hex,
side+1)];corners.push({x:centre.x+corner.x,y:centre.y+corner.y});[hex,side]=fog.covers(next)?[hex,(side+1)%6]:[next,(side+
5)%6]}const path=line(corners);path.closePath();const box=corners.map(corner=>boxAround([corner],1)).reduce(joined);loops.
push({path,box})}for(const[r,first,last]of fog.clear){if(!walked.has(key([first,r],3)))walk([first,r],3);if(!walked.has(
key([last,r],0)))walk([last,r],0)}return loops}var joined=(a,b)=>({left:Math.min(a.left,b.left),top:Math.min(a.top,b.top),
right:Math.max(a.right,b.right),bottom:Math.max(a.bottom,b.bottom)});function loopsOf(layout2,fog){const known=traced.get(
fog);if(known?.pointy===layout2.pointy)return known.loops;const loops=trace(layout2,fog);traced.set(fog,{pointy:layout2.
pointy,loops});return loops}function shapesIn(layout2,fog,box){const edge2=new Path2D;for(const loop of loopsOf(layout2,
fog))if(overlap(loop.box,box))edge2.addPath(loop.path);return{edge:edge2,area:rectangle(box,new Path2D(edge2))}}function knownBounds(layout2,fog){
const boxes=fog?loopsOf(layout2,fog).map(({box})=>grown(box,-1)):[];return boxes.length?boxes.reduce(joined):layout2.bounds}
var smoke;function smokePicture(){const pen=newCanvas(SMOKE_PIXELS,SMOKE_PIXELS);const picture=pen.createImageData(SMOKE_PIXELS,
SMOKE_PIXELS);const hash=n=>(Math.imul(Math.imul(n,2654435761)^n<<13,1274126177)>>>8)/2**24;function noise(x,y,cells){const[
column,row]=[Math.floor(x*cells),Math.floor(y*cells)];const[across,down]=[x*cells-column,y*cells-row].map(part=>part*part*
(3-2*part));const at=(right,below)=>hash((column+right)%cells*977+(row+below)%cells*7919+cells);const along=below=>at(0,
below)+(at(1,below)-at(0,below))*across;return along(0)+(along(1)-along(0))*down}for(let pixel=0;pixel<SMOKE_PIXELS**2;pixel++){
const[x,y]=[pixel%SMOKE_PIXELS/SMOKE_PIXELS,Math.floor(pixel/SMOKE_PIXELS)/SMOKE_PIXELS];const[u,v]=[x+.16*noise(x,y,5),
y+.16*noise(y,x,6)];const thick=.55*noise(u,v,4)+.28*noise(u,v,9)+.17*noise(u,v,21);picture.data.set([112,134,168,Math.max(
0,thick-.3)**1.5*130],pixel*4)}pen.putImageData(picture,0,0);return pen.canvas}function paintDarkness(pen,layout2,fog,box){
const{edge:edge2,area}=shapesIn(layout2,fog,grown(box,1));pen.save();Object.assign(pen,{fillStyle:BACKDROP,strokeStyle:BACKDROP,
lineJoin:"round"});pen.fill(area,"evenodd");for(let shade=1;shade<=SHADES;shade++){Object.assign(pen,{lineWidth:2*FEATHER*
shade/SHADES,globalAlpha:.9/shade**1.3});pen.stroke(edge2)}smoke??=smokePicture();const wisps=pen.createPattern(smoke,"r\
epeat");wisps.setTransform(new DOMMatrix().scale(SMOKE_SPAN/SMOKE_PIXELS));Object.assign(pen,{fillStyle:wisps,globalAlpha:1});
pen.fill(area,"evenodd");pen.restore()}function drawVeil(stage,fog){const{pen,layout:layout2,camera}=stage;const{edge:edge2,
area}=shapesIn(layout2,fog,grown(layout2.bounds,.9));stage.inField();pen.fillStyle="rgb(15 18 30 / 0.5)";pen.fill(area,"\
evenodd");Object.assign(pen,{strokeStyle:"rgb(176 204 240 / 0.85)",lineWidth:1.5/camera.scale,lineJoin:"bevel"});pen.stroke(
edge2)}var EDGE="#2e1d10";var isTree=ground=>!!ground?.solid&&ground.difficult;var isFurniture=ground=>isTree(ground)||ground?.
surface==="wood"&&!ground.water&&(ground.solid||ground.difficult);function drawTrees(pen,layout2,hexes){const[shadows,crowns,
boughs,tops]=Array.from({length:4},()=>new Path2D);for(const hex of hexes){const[centre,spin]=[layout2.centre(hex),hex[0]*
2.1+hex[1]*1.3];disc({x:centre.x+.12,y:centre.y+.16},.9,shadows);disc(centre,.6,crowns);for(let lobe=0;lobe<7;lobe++)disc(
toward(centre,spin+lobe*.9,.55),.33+lobe%2*.04,crowns);const lit={x:centre.x-.08,y:centre.y-.1};for(let lobe=0;lobe<5;lobe++)
disc(toward(lit,spin+lobe*1.26,.3),.31,boughs);for(const lobe of[0,2.1,4.2])disc(toward({x:lit.x-.07,y:lit.y-.08},spin+lobe,
.13),.17,tops)}fill(pen,shadows,"rgb(0 0 0 / 0.25)");stroke(pen,crowns,"#16261a",.1);fill(pen,crowns,"#2b4a2c");fill(pen,
boughs,"#386036");fill(pen,tops,"#477242")}function drawFurniture(pen,layout2,{grounds},hexes){const[counters,tables,stools,
mugs]=Array.from({length:4},()=>new Path2D);for(const hex of hexes){const ground=grounds.get(hexKey(hex));if(!isFurniture(
ground)||isTree(ground))continue;const[centre,spin]=[layout2.centre(hex),hex[0]*2.1+hex[1]*1.3];disc(toward(centre,spin,
.24),.09,mugs);if(ground?.solid){line([centre,toward(centre,0,.01)],counters);for(const next of neighbours(hex)){const beyond=grounds.
get(hexKey(next));if(beyond?.solid&&isFurniture(beyond)&&!isTree(beyond))line([centre,layout2.centre(next)],counters)}}else{
disc(centre,.56,tables);disc(toward(centre,spin+2.5,.27),.09,mugs);for(const seat of[0,2.1,4.2])disc(toward(centre,spin+
seat,.7),.17,stools)}}stroke(pen,counters,EDGE,1.44);stroke(pen,counters,"#5a381d",1.32);stroke(pen,counters,"#6d4524",1);
for(const tops of[stools,tables]){fill(pen,tops,"#63401f");stroke(pen,tops,EDGE,.06)}fill(pen,mugs,"#d9b46a");stroke(pen,
mugs,"#a9a59a",.04);const trees=hexes.filter(hex=>isTree(grounds.get(hexKey(hex))));drawTrees(pen,layout2,trees)}var DEPTHS=[23,32,44];var HEIGHTS=[205,205,160];var SUNLIT=[255,246,205];var DETAIL_SCALE=9;function grain([q,r],salt=0){
const mixed=Math.imul(Math.imul(q,374761393)^Math.imul(r+salt*7919,668265263)^q>>2,1274126177);return(Math.imul(mixed^mixed>>>
15,2246822519)>>>8)/2**24}function groundColour(ground,setting,hex){const feet=ground?.elevation_ft??0;const base=GROUNDS[ground?.
solid&&!isFurniture(ground)?"solid":ground?.water?"water":ground?.surface??setting.surface];const depth2=(1-Math.exp(feet/
15))*(ground?.water?.62:.95)*.93+.07*feet/(feet-60);const tinted=feet<0?mix(base,DEPTHS,depth2):mix(base,HEIGHTS,ground?.
solid?0:.5*feet/(feet+40));return css(tinted,.965+Math.floor(grain(hex)*4)*.022)}function washes(ground){if(!ground||isFurniture(
ground))return[];const wash=(colour,strength)=>`rgb(${colour.join(" ")} / ${strength.toFixed(2)})`;if(ground.solid)return[
wash(GROUNDS.solid,.72)];const feet=ground.elevation_ft;return[ground.water?wash(GROUNDS.water,.6):ground.surface&&wash(
GROUNDS[ground.surface],.6),ground.difficult&&!ground.water&&wash(DEPTHS,.2),feet<0&&wash(DEPTHS,.12+.6*feet/(feet-25)),
feet>0&&wash(SUNLIT,.08+.4*feet/(feet+30))].filter(one=>typeof one==="string")}function fillHexes(pen,layout2,hexes,coloursOf,size=1){
const byColour=new Map;for(const hex of hexes){const colours=coloursOf(hex).join(";");if(!colours)continue;const path=byColour.
get(colours)??new Path2D;byColour.set(colours,path);layout2.traceHex(path,hex,size)}for(const[colours,path]of byColour)for(const colour of colours.
split(";"))fill(pen,path,colour)}function paintGrid(pen,layout2,hexes,scale,overImage){const[grid,width]=[new Path2D,Math.
max(1/scale,.024)];for(const hex of hexes)for(const side of[0,4,5])layout2.traceEdge(grid,[hex,step(hex,side)]);if(!overImage)
return stroke(pen,grid,"rgb(0 0 0 / 0.2)",width);const strength=Math.min(1,scale/26);stroke(pen,grid,`rgb(255 255 255 / ${.2*
strength})`,width*3.2);stroke(pen,grid,`rgb(0 0 0 / ${.52*strength})`,width*1.35)}function paintImage(pen,layout2,battle2,backdrop,hexes,box,scale){
const frame2=line(cornersOfImage(backdrop));pen.save();pen.clip(rectangle(grown(layout2.bounds,.9)));fill(pen,frame2,BACKDROP);
const lacking=drawBackdrop(pen,backdrop,box,scale);pen.clip(frame2);fillHexes(pen,layout2,hexes,hex=>washes(battle2.grounds.
get(hexKey(hex))));pen.restore();return lacking}function isOnImage(backdrop,layout2){if(!backdrop)return()=>false;const[
toPixels,[wide,tall]]=[imageTransform(backdrop).inverse(),backdrop.pixels];return hex=>{const{x,y}=toPixels.transformPoint(
layout2.centre(hex));return x>=0&&y>=0&&x<=wide&&y<=tall}}function paintTerrain(pen,layout2,battle2,box,scale){const{setting,
grounds}=battle2;if(!setting)return null;const[hexes,{backdrop}]=[layout2.hexesIn(box),setting];const onImage=isOnImage(
backdrop,layout2);const bare=hexes.filter(hex=>!onImage(hex));const beside2=backdrop?bare.flatMap(neighbours):[];const filled=[
...bare,...beside2.filter(hex=>layout2.contains(hex)&&onImage(hex))];const colourOf=hex=>[groundColour(grounds.get(hexKey(
hex)),setting,hex)];fillHexes(pen,layout2,filled,colourOf,1+.6/scale);const lacking=backdrop?paintImage(pen,layout2,battle2,
backdrop,hexes,box,scale):null;if(scale>=DETAIL_SCALE){paintGrid(pen,layout2,hexes,scale,!!backdrop);paintTextures(pen,layout2,
battle2,hexes,onImage)}drawFurniture(pen,layout2,battle2,hexes);paintRelief(pen,layout2,battle2,hexes,setting.step_ft,!!backdrop);
const around3=grown(box,3);const near=[...battle2.edges.values()].filter(edge2=>edge2.kind!=="door"&&isInside(layout2.centre(
edge2.between[0]),around3));if(battle2.fog&&!battle2.fog.veil)paintDarkness(pen,layout2,battle2.fog,box);paintEdges(pen,
layout2,near,!!backdrop);return lacking}function paintTextures(pen,layout2,battle2,hexes,onImage){const[waves,stones,shine,
cracks,tufts]=Array.from({length:5},()=>new Path2D);for(const hex of hexes){const ground=battle2.grounds.get(hexKey(hex));
const centre=layout2.centre(hex);const spin=grain(hex,1)*2*Math.PI;const surface=ground?.surface??(onImage(hex)?null:battle2.
setting?.surface);if(isFurniture(ground))continue;if(ground?.solid){const peak=toward(centre,spin,.25);for(const side of[
0,2,4]){const corner=layout2.corners[(side+Math.floor(spin))%6];line([peak,{x:centre.x+corner.x,y:centre.y+corner.y}],cracks)}}else if(ground?.
water){for(const{x,y}of[toward(centre,spin,.35),toward(centre,spin,-.35)]){waves.moveTo(x-.26,y);waves.bezierCurveTo(x-.08,
y-.2,x+.08,y+.2,x+.26,y)}}else if(ground?.difficult){for(const stone of[0,1,2,3,4]){const[at,size]=[toward(centre,spin+stone*
1.3,.25+.35*grain(hex,stone+2)),.1+.09*grain(hex,stone+9)];disc({x:at.x+.02,y:at.y+.04},size,stones);disc(at,size*.85,shine)}}else if(surface===
"wood"){for(const y of[centre.y-.375,centre.y+.375])line([{x:centre.x-.7,y},{x:centre.x+.7,y}],tufts)}else if(surface===
"grass"&&grain(hex,3)<.2&&(ground?.elevation_ft??0)>-10){const root=toward(centre,spin,.45);for(const lean2 of[-.55,0,.55])
line([{x:root.x+lean2/9,y:root.y},toward(root,lean2-Math.PI/2,.2)],tufts)}}const bold=battle2.setting?.backdrop?1.7:1;stroke(
pen,waves,`rgb(190 225 255 / ${.25*bold})`,.045);fill(pen,stones,`rgb(0 0 0 / ${.38*bold})`);fill(pen,shine,`rgb(190 185\
 165 / ${.5*bold})`);stroke(pen,cracks,"rgb(255 255 255 / 0.07)",.04);stroke(pen,tufts,"rgb(0 0 0 / 0.14)",.035)}function paintRelief(pen,layout2,battle2,hexes,stepFt,overImage){
const[rim,rock,contours,lips,hatching,shade]=Array.from({length:6},()=>new Path2D);for(const hex of hexes){const here=battle2.
grounds.get(hexKey(hex));for(const side of SIX){const pair=[hex,step(hex,side)];const there=battle2.grounds.get(hexKey(pair[1]));
const drop=(here?.elevation_ft??0)-(there?.elevation_ft??0);if(!layout2.contains(pair[1]))layout2.traceEdge(rim,pair);else if(battle2.
isDark(hex)||battle2.isDark(pair[1]))continue;else if(here?.solid&&!there?.solid&&!isFurniture(here))layout2.traceEdge(rock,
pair);else if(here?.solid||there?.solid||drop<=0)continue;else if(drop<=stepFt)layout2.traceEdge(contours,pair);else{const[
[from,to],down]=[layout2.ends(pair),layout2.angle(side)];const foot=layout2.centre(pair[1]);line([from,to],lips);line([from,
to,between(to,foot,.42),between(from,foot,.42)],shade);for(const share of[.2,.4,.6,.8]){const top=between(from,to,share);
line([top,toward(top,down,share>.3&&share<.7?.33:.24)],hatching)}}}}fill(pen,shade,"rgb(0 0 0 / 0.24)");stroke(pen,rim,"\
rgb(255 255 255 / 0.1)",.04);if(overImage){stroke(pen,contours,"rgb(0 0 0 / 0.5)",.11,[.1,.15]);stroke(pen,hatching,"rgb\
(0 0 0 / 0.45)",.11);stroke(pen,lips,"rgb(0 0 0 / 0.7)",.18)}stroke(pen,contours,`rgb(244 236 217 / ${overImage?.9:.4})`,
.045,[.1,.15]);stroke(pen,hatching,`rgb(230 217 188 / ${overImage?.9:.5})`,.05);stroke(pen,rock,"#17181b",.13);stroke(pen,
lips,"#e6d9bc",.095)}function paintEdges(pen,layout2,edges,overImage=false){const[walls,parapets]=[new Path2D,new Path2D];
for(const edge2 of edges)layout2.traceEdge(edge2.kind==="wall"?walls:parapets,edge2.between);stroke(pen,parapets,"#24262\
b",.24);stroke(pen,parapets,"#b9b4a6",.14,[.1,.2]);stroke(pen,walls,`rgb(244 236 217 / ${overImage?.7:.35})`,overImage?.19:
.3);stroke(pen,walls,"#1b1d21",overImage?.12:.23)}var TIMBER="#e09a3e";var IRON="#1b1d21";var OAK="#b9772e";var STEEL2="#d5dbe3";var STONE="#8d9096";var SHAKE_MS=520;var NAMED_FROM_SCALE=13;
var keyOf=edge2=>edge2.gate?`gate ${edge2.gate}`:edgeKey(edge2.between);var edgesOf=(battle2,edge2)=>edge2.gate?[...battle2.
edges.values()].filter(({gate})=>gate===edge2.gate):[edge2];function doorwayOf(layout2,edges){const[span,leaves]=[new Path2D,
edges.map(edge2=>edge2.between)];const ends=new Map;for(const leaf of leaves){layout2.traceEdge(span,leaf);for(const corner of layout2.
ends(leaf)){const key=`${Math.round(corner.x*10+.01)} ${Math.round(corner.y*10+.01)}`;if(!ends.delete(key))ends.set(key,
corner)}}const[posts,middles]=[[...ends.values()],leaves.map(leaf=>middle(layout2.ends(leaf)))];const centre=middle(middles);
const heart=middles.reduce((a,b)=>distance(b,centre)<distance(a,centre)-.01?b:a);const through=edges.map(({between:[a,b],
inside})=>layout2.centres(sameHex(inside,a)?[b,a]:[a,b]));const inward=bearing(middle(through.map(([from])=>from)),middle(
through.map(([,to])=>to)));const reach=middles.reduce((most,one)=>Math.max(most,distance(one,heart)),0)+2;return{edge:edges[0],
leaves,span,posts,heart,inward,reach}}function doorwaysAmong(layout2,edges){const grouped2=new Map;for(const edge2 of edges)
if(edge2.kind==="door")grouped2.set(keyOf(edge2),[...grouped2.get(keyOf(edge2))??[],edge2]);return new Map([...grouped2].
map(([key,some])=>[key,doorwayOf(layout2,some)]))}function shifted2(pen,angle,far,draw){pen.save();pen.translate(Math.cos(
angle)*far,Math.sin(angle)*far);draw();pen.restore()}function paintTimber(pen,path,heavy){stroke(pen,path,IRON,heavy?.38:
.28);stroke(pen,path,heavy?OAK:TIMBER,heavy?.28:.19);if(heavy)stroke(pen,path,IRON,.08,[.001,.249])}function paintLock(pen,{
x,y}){const shackle=new Path2D;shackle.arc(x,y-.04,.1,Math.PI,0);fill(pen,disc({x,y},.31),IRON);stroke(pen,shackle,CREAM,
.06);fill(pen,rectangle({left:x-.16,top:y-.04,right:x+.16,bottom:y+.18}),CREAM)}function paintShut(pen,{edge:edge2,span,
heart,inward}){if(edge2.secret){stroke(pen,span,IRON,.28);stroke(pen,span,STUN,.12,[.001,.2])}else paintTimber(pen,span,
!!edge2.gate);if(edge2.barred){shifted2(pen,inward,edge2.gate?.19:.17,()=>{stroke(pen,span,IRON,.18);stroke(pen,span,STEEL2,
.1)})}if(edge2.secret){fill(pen,disc(heart,.31),IRON);drawText(pen,"S",heart,.46,STUN)}else if(edge2.locked)paintLock(pen,
heart)}function paintOpen(pen,{edge:edge2,span,posts,heart,inward}){stroke(pen,span,TIMBER,.07,[.02,.16]);const swung=new Path2D;
if(!edge2.gate)line([posts[0],toward(posts[0],inward+.18,.55)],swung);else for(const post of posts)line([post,toward(toward(
post,inward,.9),bearing(heart,post),.2)],swung);paintTimber(pen,swung,!!edge2.gate)}function paintBurst(pen,layout2,{edge:edge2,
leaves,posts,heart,inward}){const[planks,stumps]=[new Path2D,new Path2D];leaves.forEach((leaf,index)=>{const[from,to]=layout2.
ends(leaf);for(const share of[.3,.72]){const scatter=Math.sin(index*12.9+share*78.2);const at=toward(between(from,to,share),
inward,.14*scatter);line([toward(at,scatter*9,-.13),toward(at,scatter*9,.13)],planks)}});for(const post of posts)line([post,
toward(post,bearing(post,heart)+.7,edge2.gate?.45:.24)],stumps);stroke(pen,planks,IRON,.14);stroke(pen,planks,edge2.gate?
OAK:TIMBER,.08);paintTimber(pen,stumps,!!edge2.gate)}function paintPosts(pen,{edge:edge2,posts}){const path=new Path2D;for(const{
x,y}of edge2.secret?[]:posts){if(edge2.gate)rectangle(grown({left:x,top:y,right:x,bottom:y},.27),path);else disc({x,y},.15,
path)}fill(pen,path,edge2.gate?STONE:IRON);if(edge2.gate)stroke(pen,path,IRON,.09)}function paintDoorway(pen,layout2,doorway){
if(doorway.edge.burst)paintBurst(pen,layout2,doorway);else if(doorway.edge.open)paintOpen(pen,doorway);else paintShut(pen,
doorway);paintPosts(pen,doorway)}function paintArms(pen,layout2,leaf,colour){const[[from,to],body,arms]=[layout2.ends(leaf),layout2.centre(leaf[0]),new Path2D];
for(const share of[.18,.82]){const hand=between(from,to,share);line([between(body,hand,.58),between(body,hand,.94)],arms);
disc(between(body,hand,.94),.04,arms)}stroke(pen,arms,IRON,.26);stroke(pen,arms,paleSideColour(colour),.16)}var Doors=class{#doorways=new Map;#earlier=new Map;#holds=[];#earlierHolds=[];update(battle2,layout2,rebuilt){
if(rebuilt){[this.#earlier,this.#doorways]=[this.#doorways,doorwaysAmong(layout2,battle2.edges.values())]}const tokens=this.#doorways.
size?[...battle2.tokens.values()]:[];this.#earlierHolds=this.#holds;this.#holds=tokens.flatMap(({holds_door:leaf,colour})=>leaf?
[{leaf,colour}]:[])}#keyAt(battle2,leaf){const edge2=battle2.edges.get(edgeKey(leaf));return edge2?keyOf(edge2):""}#at(battle2,leaf){
return this.#doorways.get(this.#keyAt(battle2,leaf))}draw(stage,blows){const{pen,layout:layout2,battle:battle2,view,now,
labels,camera}=stage;const struck=new Map(blows.map(blow=>[this.#keyAt(battle2,blow.leaf),blow]));const holds=blows.some(
({lands})=>now<lands)?this.#earlierHolds:this.#holds;stage.inField();for(const{leaf,colour}of holds){const held=this.#at(
battle2,leaf);if(held)stroke(pen,held.span,paleSideColour(colour),held.edge.gate?.5:.42)}for(const[key,doorway]of this.#doorways){
if(!isInside(doorway.heart,grown(view,doorway.reach)))continue;const blow=struck.get(key);const age=blow?(now-blow.lands)/
SHAKE_MS:1;const shown=age<0?blow?.bursts&&this.#earlier.get(key)||doorway:doorway;const shakes=blow&&!blow.bursts&&age>
0&&age<1;const sway=shakes?.2*(1-age)*Math.sin(age*7*Math.PI):0;shifted2(pen,blow?.angle??0,sway,()=>paintDoorway(pen,layout2,
shown));const{edge:edge2,posts,heart}=doorway;if(edge2.locked)labels.spare(grown({left:heart.x,top:heart.y,right:heart.x,
bottom:heart.y},.2));if(edge2.gate&&camera.scale>NAMED_FROM_SCALE){const spots=[1.2,2.2].flatMap(far=>posts.map(post=>toward(
post,bearing(heart,post),far)));labels.add(clipped(edge2.gate,24),spots.length?spots:[heart],{colour:"#ffd9a3",size:.85,
minor:true})}}for(const{leaf,colour}of holds)paintArms(pen,layout2,leaf,colour)}};var PLANKS_A_LEAF=7;function splinters(layout2,leaves,angle){const planks=leaves.flatMap((leaf,place)=>Array.from({length:PLANKS_A_LEAF},
(_,index)=>{const[a,b]=[12.9,78.2].map(salt=>Math.sin((place*PLANKS_A_LEAF+index+1)*salt));const from=between(...layout2.
ends(leaf),index/(PLANKS_A_LEAF-1));return{from,way:angle+.75*a,far:2.6+1.7*b,spin:9*a+b,half:.24+.1*a}}));return{ms:1100,
draw(pen,share){const[flown,wood,dust]=[EASES.out(share),new Path2D,new Path2D];for(const{from,way,far,spin,half}of planks){
const at=toward(from,way,far*flown);line([toward(at,spin*(1+flown),-half),toward(at,spin*(1+flown),half)],wood);disc(toward(
from,way,.35*far*flown),.2+.7*flown,dust)}pen.globalAlpha=.45*(1-flown);fill(pen,dust,CREAM);pen.globalAlpha=1-share**4;
stroke(pen,wood,IRON,.2);stroke(pen,wood,TIMBER,.12)}}}var STEEL3="#dbe7f5";var BODY=new Path2D("M-0.48 -0.12h0.96v0.76h-0.96Z");var SHUT=new Path2D("M-0.28 -0.1v-0.22a0.28 0.\
28 0 0 1 0.56 0v0.22");var SPRUNG=new Path2D("M-0.28 -0.1v-0.34a0.28 0.28 0 0 1 0.53 -0.13");var TEXT=1.25;function drawPadlock(pen,at,radius,text,{
colour=STEEL3,open=false}={}){pen.save();pen.translate(at.x,at.y);pen.scale(radius,radius);const words=text?textWidth(pen,
text,TEXT)+.15:0;const pill=new Path2D;pill.roundRect(-1-words/2,-1,2+words,2,1);stroke(pen,pill,INK,.36);fill(pen,pill,
colour);if(text)drawText(pen,text,{x:.6,y:.03},TEXT,INK);pen.translate(-words/2,0);fill(pen,BODY,INK);stroke(pen,open?SPRUNG:
SHUT,INK,.19);pen.restore()}var TRACED_MS=3e3;var LOCK_MS=2600;var WIDEST_GAP=3.7;function alongHexsides(layout2,from,to){const corners=[from];for(let at=from;distance(
at,to)>.1&&corners.length<7;corners.push(at)){at=layout2.cornersNextTo(at).reduce((a,b)=>distance(b,to)<distance(a,to)-.01?
b:a)}return corners.slice(1)}function frontOf(layout2,{files,direction}){const across=toward({x:0,y:0},layout2.angle(direction)+
Math.PI/2,1);const sides=files.map(({at})=>layout2.ends([at,step(at,direction+3)]));const lane=([{x,y}])=>x*across.x+y*across.
y;const runs=[];for(const[first,second]of sides.sort((a,b)=>lane(a)-lane(b))){const[run,last]=[runs.at(-1),runs.at(-1)?.
at(-1)];if(run&&last&&distance(last,first)<WIDEST_GAP)run.push(...alongHexsides(layout2,last,first),second);else runs.push(
[first,second])}return runs}function rounded(runs,share=1){const path=new Path2D;let left=Math.ceil(share*runs.reduce((sum,run)=>sum+
run.length,0));for(const run of runs){line(run.slice(0,1),path);for(let index=1;index<Math.min(left,run.length);index++){
const to=between(run[index],run[index+1]??run[index],.5);path.quadraticCurveTo(run[index].x,run[index].y,to.x,to.y)}left-=
run.length}return path}function clash(layout2,cue){const front=rounded(frontOf(layout2,cue));return{ms:420,draw(pen,share){
pen.globalAlpha=1-EASES.in(share);stroke(pen,front,"#fff3cf",.1+.22*Math.sin(Math.PI*Math.sqrt(share)))}}}function locks(layout2,{
files,direction}){const angle=layout2.angle(direction);return files.flatMap(({at,lock})=>{if(!lock)return[];const[centre,
burst]=[layout2.centre(at),lock==="burst"];const draw=(pen,share)=>{const ms=share*LOCK_MS;const strain=EASES.out(Math.min(
1,ms/(burst?700:300)));const fading=Math.min(1,ms/120,(LOCK_MS-ms)/400);pen.globalAlpha=burst?Math.max(0,Math.min(fading,
1.6-ms/600)):fading;const brace=new Path2D;for(const side of[-1,1]){const spot=(across,back)=>toward(toward(centre,angle+
side*Math.PI/2,across),angle,back);const[fast,bulge]=[spot(1.3,-.35),.6+.3*strain];const[bend,tip2]=[spot(burst?.9+.4*strain:
.9,bulge),spot(burst?1.5*strain:0,burst?bulge+.6*strain:bulge)];line([fast],brace).quadraticCurveTo(bend.x,bend.y,tip2.x,
tip2.y)}stroke(pen,brace,INK,.34);stroke(pen,brace,burst?DANGER:STEEL3,.2);pen.globalAlpha=fading;const[far,size]=[burst?
.7+1.9*strain:1.3,.4*(1+.35*Math.sin(Math.PI*strain))];drawPadlock(pen,toward(centre,angle,far),size,lock,{colour:burst?
DANGER:STEEL3,open:burst})};return{ms:LOCK_MS,draw}})}function traces(layout2,{files,direction},givingMs){const gained=files.
filter(({gave})=>gave).map(({at})=>at);const old=rounded(frontOf(layout2,{files,direction}));const moved=files.map(({at,
gave})=>({at:gave?step(at,direction):at}));const runs=frontOf(layout2,{files:moved,direction});const[ms,ground,whole]=[givingMs+
TRACED_MS,layout2.region(gained).area,rounded(runs)];const strength=share=>Math.min(1,share*ms/givingMs,(1-share)*ms/500);
return[{ms,below:true,draw(pen,share){pen.globalAlpha=strength(share);fill(pen,ground,`${AMBER}90`)}},{ms,draw(pen,share){
pen.globalAlpha=strength(share);const hair=1/pen.getTransform().a;const[width,dots]=[Math.max(.2,3*hair),hair<.07?[.01,.34]:
[]];if(dots.length)stroke(pen,old,INK,.27,dots);stroke(pen,old,"#fff",dots.length?.17:hair,dots);const drawn=(share*ms-givingMs*
.85)/450;if(drawn<=0)return;const front=drawn<1?rounded(runs,drawn):whole;if(dots.length)stroke(pen,front,INK,width+.14);
stroke(pen,front,AMBER,width)}}]}var FALL_MS=480;var LUNGE_MS=130;var SHAKE_MS2=420;var SNAP_MS=260;var HOP_MS=380;var HEAVE={back:260,meets:400,gives:700,
ends:1500};var WAVE_MS=110;var CROWD2={hex:130,walk:1300,lag:500};var isHeld=(token,by)=>!!token?.holds?.some(hold=>hold.
by===by);function impactAfter(cues,index){const move=cues[index];if(move.cue!=="move"||move.gait!=="charge")return void 0;
for(let place=index+1;place<cues.length;place++){const cue=cues[place];if(cue.cue==="impact")return cue.who===move.who?cue:
void 0;if(cue.cue==="move"||cue.cue==="strand")break}return void 0}var Schedule=class{tracks=new Map;effects=[];calls=[];changes=[];doorBlows=[];mounting=[];end;#at;#volley=null;#struck=null;#wave=null;#layout;#battle;#was;constructor({
patch,was,gone=[]},battle2,layout2,now){this.#layout=layout2;this.#battle=battle2;this.#was=was;this.#at=now;this.end=now;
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
course?.angle??angle,far:.42});this.#at=start+LUNGE_MS;const point2=this.#layout.centre(at);this.#struck=point2;const size=outcome===
"trampled"?1.6:1.1;this.#show(crash(toward(point2,angle,-.8),size,this.#layout.region(hexes).area),this.#at)}#batter({actors,
at,direction,bursts}){const[layout2,angle]=[this.#layout,this.#layout.angle(direction)];const tracks=actors.flatMap(id=>this.#track(
id)??[]);const start=Math.max(this.end,this.#wave?.over??0);const running=tracks.some(({legs})=>legs.length);const lands=start+
(running?LUNGE_MS:HEAVE.meets);for(const track of tracks){if(running)track.lunges.push({start,angle,far:.3});else track.
heave={start,angle,back:.35,far:.2,shudders:!bursts}}const leaf=[step(at,direction+3),at];const edge2=this.#battle.edges.
get(edgeKey(leaf));const leaves=edge2?edgesOf(this.#battle,edge2).map(one=>one.between):[leaf];this.doorBlows.push({leaf,
lands,angle,bursts});this.#struck=middle(leaves.flatMap(one=>layout2.ends(one)));this.#show(crash(this.#struck,bursts?2:
1.2,new Path2D),lands);if(bursts)this.#show(splinters(layout2,leaves,angle),lands);this.#at=lands+(bursts?60:0);this.end=
running?lands+SHAKE_MS2:bursts?this.#at:start+HEAVE.ends}#join(about,who){if(this.#volley?.about!==about||this.#volley.who.
has(who))this.#volley={about,start:this.end+(this.#volley?LUNGE_MS:0),who:new Set};this.#volley.who.add(who);return this.#volley.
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
POSITIVE_INFINITY})}}};var reducedMotion=matchMedia("(prefers-reduced-motion: reduce)");var clamped=share=>Math.min(1,Math.max(0,share));function lean({
back,far},age){const part=(from,to)=>clamped((age-from)/(to-from));const thrown=EASES.in(part(back?HEAVE.back:HEAVE.meets-
40,HEAVE.meets+(back?0:40)));return(far+back)*thrown-back*EASES.both(part(0,HEAVE.back))-far*EASES.both(part(HEAVE.gives,
HEAVE.ends))}var Animation=class{#schedule=null;#floatingText=new FloatingText;#start=0;#still=0;#end=0;#ofASide=false;#layout;constructor(layout2){
this.#layout=layout2}playing(now){return now<this.#end||this.#floatingText.playing}moving(now){return now<this.#still}msLeft(now){
return Math.max(0,this.#still-now)}progress(now){return this.moving(now)?EASES.both(clamped((now-this.#start)/(this.#still-
this.#start))):1}play(news,battle2,now){const{entry}=news.patch;if(this.#ofASide&&entry?.kind==="turn"&&this.moving(now))
return;this.#ofASide=entry?.rule==="a-sides-turn";const[schedule,still]=[new Schedule(news,battle2,this.#layout,now),reducedMotion.
matches];this.#schedule=schedule;this.#floatingText=new FloatingText;for(const call of thinned(schedule.calls))this.#floatingText.
add(call,still?now:call.start,battle2);const ends=schedule.effects.map(({start,ms})=>start+ms);[this.#start,this.#still]=
[now,still?now:schedule.end+LUNGE_MS+SNAP_MS];this.#end=still?now:Math.max(this.#still,...ends)}#running(now){return now<
this.#end?this.#schedule:null}mounting(now){const schedule=this.#running(now);return schedule?.mounting.filter(({id})=>now<
(schedule.tracks.get(id)?.turns??0))??[]}doorBlows(now){return this.#running(now)?.doorBlows??[]}grips(held,now){const changes=this.#running(
now)?.changes??[];const lasting=held.flatMap(({id,holds=[]})=>holds.map(({by})=>({by,on:id,out:1}))).filter(({by,on})=>!changes.
some(one=>one.by===by&&one.on===on));const changing=changes.map(({by,on,takes,ends})=>{return{by,on,out:clamped(Math.min(
1+(now-takes)/LUNGE_MS,1-(now-ends)/SNAP_MS))}});return[...lasting,...changing.filter(({out})=>out>0)]}pose(token,battle2,now){
const at=this.#layout.centre(token.at);const pose={body:token,rider:battle2.riderOf(token),at,size:1,spin:0,moving:false};
const track=this.#running(now)?.tracks.get(token.id);if(!track)return pose;if(now<(track.turns??0)){track.look??={...track.
before,facing:token.facing};pose.body=track.look;pose.rider=track.rider;pose.size=track.before.rides?0:1;pose.moving=!track.
before.brink&&!track.before.conditions.includes("prone")}const leg=track.legs.findLast(one=>one.start<=now)??track.legs[0];
if(leg){const share=clamped((now-leg.start)/(leg.end-leg.start));const along=leg.ease(share)*(leg.points.length-1);const index=Math.
min(leg.points.length-2,Math.floor(along));pose.at=between(leg.points[index],leg.points[index+1],along-index);if(leg.hop)
pose.size*=1+.3*Math.sin(share*Math.PI)}if(track.course&&(token.footprint===2||token.footprint===3))this.#lieAlong(pose,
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
return{left:this.x,top:this.y,right:far.x,bottom:far.y}}pan(dx,dy){this.x-=dx/this.scale;this.y-=dy/this.scale}zoom(factor,around3={
x:this.width/2,y:this.height/2}){const held=this.toField(around3);this.scale=this.#allowed(this.scale*factor);this.x=held.
x-around3.x/this.scale;this.y=held.y-around3.y/this.scale}scaleFor({left,top,right,bottom}){return Math.min(this.width/(right-
left),this.height/(bottom-top))}scaleToCover({left,top,right,bottom}){return Math.max(this.width/Math.max(1,right-left),
this.height/Math.max(1,bottom-top))}keepWithin({left,top,right,bottom}){const within2=(at,least,most)=>most<least?(least+
most)/2:Math.min(most,Math.max(least,at));this.x=within2(this.x,left,right-this.width/this.scale);this.y=within2(this.y,
top,bottom-this.height/this.scale)}centreOn({left,top,right,bottom},scale){this.scale=this.#allowed(scale);this.x=(left+
right-this.width/this.scale)/2;this.y=(top+bottom-this.height/this.scale)/2}include(box,least=0){const fitting=this.scaleFor(
box);if(fitting<this.scale)return this.centreOn(box,Math.max(fitting,Math.min(least,this.scale)));const view=this.view;this.
x+=Math.min(0,box.left-view.left)+Math.max(0,box.right-view.right);this.y+=Math.min(0,box.top-view.top)+Math.max(0,box.bottom-
view.bottom)}interpolatedFrom(from,share){const part=(a,b)=>a+(b-a)*share;const scale=1/part(1/from.scale,1/this.scale);
return Object.assign(this.copy(),{x:part(from.x,this.x),y:part(from.y,this.y),scale})}copy(){return Object.assign(new _Camera,
this)}keepNear(field){const[wide,tall]=[this.width/this.scale,this.height/this.scale];this.x=Math.min(field.right-wide*.15,
Math.max(field.left-wide*.85,this.x));this.y=Math.min(field.bottom-tall*.15,Math.max(field.top-tall*.85,this.y))}};var DOUBLE_MS=300;var HOLD_MS=550;var SLOP={mouse:5,touch:11};var MIDDLE_BUTTON=1;var isTouchScreen=()=>matchMedia("(poi\
nter: coarse)").matches;function listenForGestures(board2){const{canvas,camera}=board2;const fingers=new Map;let gesture="\
press";let began={x:0,y:0};let button=0;let holding=0;let held=false;let lastTap={x:0,y:0,time:Number.NEGATIVE_INFINITY};
const where=event=>{const{left,top}=canvas.getBoundingClientRect();return{x:event.clientX-left,y:event.clientY-top}};const spot=(onScreen,event)=>{
const point2=camera.toField(onScreen);return{point:point2,hex:board2.layout.hexAt(point2),touch:event.pointerType!=="mou\
se"}};canvas.addEventListener("pointerdown",event=>{canvas.setPointerCapture(event.pointerId);if(event.isPrimary)fingers.
clear();fingers.set(event.pointerId,where(event));if(fingers.size>1&&gesture==="tool")board2.tool?.cancel?.();gesture=fingers.
size>1?"pan":"press";[began,button,held]=[where(event),event.button,false];clearTimeout(holding);const hold=()=>{held=gesture===
"press";if(held)board2.ping(spot(began,event))};if(event.pointerType!=="mouse")holding=setTimeout(hold,HOLD_MS)});canvas.
addEventListener("pointermove",event=>{const[now,last]=[where(event),fingers.get(event.pointerId)];if(!last){if(event.pointerType===
"mouse")board2.hover(spot(now,event));return}if(gesture==="press"){if(distance(now,began)<SLOP[event.pointerType==="mous\
e"?"mouse":"touch"])return;gesture=button===0&&board2.tool?.grab?.(spot(began,event))?"tool":"pan"}fingers.set(event.pointerId,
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
x,x-box.right),Math.max(0,box.top-y,y-box.bottom))/transform.scale}function crowding({pen,transform,layout:layout2,battle:battle2,
busy},box){const off=box.left<0||box.top<0||box.right>pen.canvas.width||box.bottom>pen.canvas.height;let cost=off?100:0;
for(const across of[.03,.25,.5,.75,.97]){for(const down of[.25,.75]){const[x,y]=[box.left+(box.right-box.left)*across,box.
top+(box.bottom-box.top)*down];const hex=layout2.hexAt({x:(x-transform.x)/transform.scale,y:(y-transform.y)/transform.scale});
cost+=busy.has(hexKey(hex))?3:battle2.bodiesAt(hex).length?1:0}}return cost}var PendingImages=class{#due=new Set;#redraw;constructor(redraw){this.#redraw=redraw}get any(){return this.#due.size>0}expect(picture,forget=()=>{}){
if(!picture)return;const due=picture.then(()=>{this.#due.delete(due);forget();this.#redraw()});this.#due.add(due)}all(){
return Promise.all(this.#due)}};var Stage=class{busy=new Set;constructor({pen,layout:layout2,battle:battle2,camera,labels,covered:covered2},density,now){
this.pen=pen;this.layout=layout2;this.battle=battle2;this.camera=camera;this.labels=labels;this.now=now;this.floor=pen.canvas.
height*(1-1.25*covered2.bottom);this.view=camera.view;const scale=camera.scale*density;this.transform={scale,x:Math.round(
-camera.x*scale),y:Math.round(-camera.y*scale)}}keepOff({left,top,right,bottom}){const stride=Math.max(.8,(right-left)/30);
for(let x=left;x<=right;x+=stride)for(const y of[top+.2,(top+bottom)/2,bottom-.2])this.busy.add(hexKey(this.layout.hexAt(
{x,y})))}inPixels(){this.pen.resetTransform()}inField(origin={x:0,y:0},size=1){const{scale,x,y}=this.transform;this.pen.
setTransform(scale*size,0,0,scale*size,x+origin.x*scale,y+origin.y*scale)}};var MAX_LABELS=80;var MAX_SPOTS=60;var INLAND=3;var BESIDE_A_LABEL=5;function levelLabels(battle2,layout2){const feetAt=hex=>{
const ground=battle2.grounds.get(hexKey(hex));return ground&&!ground.solid?ground.elevation_ft:0};const seen=new Set;const stretches=[];
for(const[key,{at}]of battle2.grounds){if(seen.has(key)||!feetAt(at))continue;const stretch=[at];seen.add(key);for(const hex of stretch){
for(const next of neighbours(hex)){if(feetAt(next)!==feetAt(at)||seen.has(hexKey(next)))continue;seen.add(hexKey(next));
stretch.push(next)}}stretches.push(stretch)}const mapLabels=[...battle2.grounds.values()].filter(({label})=>label).map(({
at})=>layout2.centre(at));const isClear=({x,y})=>mapLabels.every(label=>Math.abs(label.y-y)>1||Math.abs(label.x-x)>BESIDE_A_LABEL);
return stretches.sort((a,b)=>b.length-a.length).slice(0,MAX_LABELS).map(stretch=>{const feet=feetAt(stretch[0]);const isDrop=-feet>
(battle2.setting?.step_ft??0)&&stretch.every(hex=>neighbours(hex).every(next=>[0,feet].includes(feetAt(next))));const text=isDrop?
`${-feet} ft drop`:`${feet>0?"+":"−"}${Math.abs(feet)} ft`;return{spots:spotsIn(stretch,layout2).filter(isClear),text,
low:feet<0}})}function spotsIn(stretch,layout2){const layers=[stretch];while(layers.length<INLAND){const inside=new Set(
layers[0].map(hexKey));layers.unshift(layers[0].filter(hex=>neighbours(hex).every(next=>inside.has(hexKey(next)))))}const centre=middle(
layout2.centres(stretch));return layers.flatMap(layer=>{const points=layout2.centres(layer).sort((a,b)=>distance(a,centre)-
distance(b,centre));return points.filter((_,index)=>index%Math.ceil(points.length/MAX_SPOTS)===0)})}var MIN_SCALE2=6;var CLOSE_SCALE=16;var mapLabelStyle=({camera},{secret})=>secret?{pill:STUN,alpha:.88}:{colour:CREAM,size:camera.
scale<CLOSE_SCALE?1.05:1.35};var MapLabels=class{all=[];#shown=[];update({grounds}){this.all=[...grounds.values()].flatMap(
({at,label})=>label?{at,label}:[])}at(point2){return this.#shown.findLast(({box})=>isInside(point2,box))?.at}draw(stage){
const{layout:layout2,labels,camera,view}=stage;this.#shown=[];for(const{at,label}of camera.scale>=MIN_SCALE2?this.all:[]){
const[{x,y},style]=[layout2.centre(at),mapLabelStyle(stage,label)];if(y<view.top-2||y>view.bottom+2)continue;const size=labels.
measure(stage,label.text,style);const box={left:x-size.x/2,right:x+size.x/2,top:y-size.y/2,bottom:y+size.y/2};if(!overlap(
box,view))continue;labels.add(label.text,[{x,y}],style);stage.keepOff(box);this.#shown.push({at,box})}}};var SIZE=384;var Tiles=class{#tiles=new Map;#paint;#pendingImages;scale=1;constructor(paint2,pendingImages){this.#paint=
paint2;this.#pendingImages=pendingImages}clear(scale=this.scale){this.#tiles.clear();this.scale=scale}draw(pen,box,transform){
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
whole,patch},resized){const{battle:battle2,layout:layout2}=this.#board;const[darkness,backdrop]=[battle2.fog?.veil?null:
battle2.fog,JSON.stringify(battle2.setting?.backdrop??"")];const anew=whole||darkness!==this.darkness;if(anew||resized||
patch.grounds||patch.edges||backdrop!==this.#backdrop)this.tiles.clear();[this.darkness,this.#backdrop]=[darkness,backdrop];
if(anew||patch.grounds){this.mapLabels.update(battle2);this.#levels=levelLabels(battle2,layout2)}return anew}draw(stage){
const{pen,view,layout:layout2,transform}=stage;const field=this.darkness?view:grown(layout2.bounds,1);pen.fillStyle=BACKDROP;
if(!within(view,field))pen.fillRect(0,0,pen.canvas.width,pen.canvas.height);this.tiles.draw(pen,grown(intersection(view,
field),2/transform.scale),transform);if(stage.camera.scale>11)this.#labelLevels(stage);this.mapLabels.draw(stage)}#labelLevels({
view,layout:layout2,battle:battle2,labels,busy}){const room=grown(view,-1.4);const bare=!battle2.setting?.backdrop;for(const{
spots,text,low}of this.#levels){const at=spots.find(spot=>isInside(spot,room));if(!at)continue;labels.add(text,[at],{colour:low?
"#9fb4d0":"#fffbe8",weight:500,size:.95,bare});for(const side of[-1,0,1])busy.add(hexKey(layout2.hexAt({x:at.x+side,y:at.
y})))}}};var chanceText=({percent,band})=>band??`${percent}%`;function drawPie(pen,percent,at,radius,colour){const slice=new Path2D;
slice.moveTo(at.x,at.y);slice.arc(at.x,at.y,radius,-Math.PI/2,(percent/50-.5)*Math.PI);fill(pen,slice,colour);stroke(pen,
disc(at,radius),colour,radius/7)}var STOPS=[[44,34,132],[126,36,168],[208,70,122],[250,152,62],[252,240,80]];function heat(percent){const along=percent/100*
(STOPS.length-1);const index=Math.min(STOPS.length-2,Math.floor(along));return css(mix(STOPS[index],STOPS[index+1],along-
index))}var onHeat=percent=>percent>60?INK:"#fff";var HEAT_GRADIENT=`linear-gradient(to left, ${STOPS.map(stop=>css(stop)).
join(", ")})`;var END_COLOURS={foe:AMBER,ally:OURS,barrier:"#d9d5cc",cliff:DANGER,open:SKY};var HEX_WIDTH=Math.sqrt(3);function stretchOf({
layout:layout2},through,first,last){const[a,b]=layout2.centres(through);const[from,to]=[first,last].map(hex=>nearestOn(a,
b,layout2.centre(hex)));return{from,to,angle:bearing(a,b)}}function drawCourse(stage,{hexes,line:through,to:end},ground,colour){
const{pen,layout:layout2}=stage;const{from,to,angle}=stretchOf(stage,through,hexes[0],end);const[tiles,arrows]=[new Path2D,
new Path2D];for(const hex of hexes.slice(1))layout2.traceHex(tiles,hex,.95);const steps=hexes.length-1;const last=nearestOn(
from,toward(from,angle,1),layout2.centre(hexes[steps]));for(let step2=1;step2<=steps;step2++){const tip2=toward(between(
from,last,step2/steps),angle,.2);line([toward(tip2,angle+2.5,.42),tip2,toward(tip2,angle-2.5,.42)],arrows)}fill(pen,tiles,
ground);stroke(pen,line([from,to]),colour,.06);stroke(pen,arrows,colour,.12)}function drawBar({pen,layout:layout2},last,next,colour){
const[from,to]=layout2.centres([last,next]);const angle=bearing(from,to);const bar2=line([1,-1].map(side=>toward(toward(
from,angle,.72),angle+Math.PI/2,.48*side)));stroke(pen,bar2,INK,.26);stroke(pen,bar2,colour,.16)}function drawCone(stage,{
at,lines,degrees,hexes}){const{pen}=stage;const[far,half]=[hexes*HEX_WIDTH,degrees*Math.PI/180];const[area,sides]=[new Path2D,
new Path2D];const rays2=lines.map(through=>stretchOf(stage,through,at,at));const{from}=rays2[0];const isCovered=(angle,own)=>rays2.
some((ray,place)=>place!==own&&Math.cos(angle-ray.angle)>Math.cos(half));for(const[place,{angle}]of rays2.entries()){area.
moveTo(from.x,from.y);area.arc(from.x,from.y,far,angle-half,angle+half);for(const side of new Set([angle-half,angle+half]))
if(!isCovered(side,place))line([toward(from,side,.9),toward(from,side,far)],sides)}const glow=pen.createRadialGradient(from.
x,from.y,0,from.x,from.y,far);glow.addColorStop(0,"rgb(160 235 170 / 0.26)");glow.addColorStop(1,"rgb(160 235 170 / 0.08\
)");pen.save();pen.clip(rectangle(stage.layout.bounds));pen.fillStyle=glow;pen.fill(area);stroke(pen,sides,TONES.good,degrees?
.05:.09,[.3,.3]);pen.restore()}var inView=({view,layout:layout2},hex)=>isInside(layout2.centre(hex),view);var beside=(at,angle)=>[
0,-1.7,-3.4].flatMap(back=>[1.5,-1.5,2.6,-2.6].map(far=>toward(toward(at,angle,back),angle+Math.PI/2,far)));function drawLane(stage,lane,named2){
const{pen,layout:layout2,labels}=stage;const{name,hexes,to,end,label,percent,band,run_up}=lane;const colour=END_COLOURS[end];
const{from,to:tip2,angle}=stretchOf(stage,lane.line,hexes[0],to);const way=line([from,toward(from,angle,Math.max(0,distance(
from,tip2)-(end==="open"?0:.9)))]);stroke(pen,way,"rgb(15 18 21 / 0.35)",.16);stroke(pen,way,run_up?"#fff":"rgb(255 255 \
255 / 0.6)",run_up?.09:.06,end==="foe"?[]:[.2,.25]);if(end!=="open")drawBar(stage,hexes[hexes.length-1],to,colour);const last=named2&&
end!=="open"&&hexes.findLast(hex=>inView(stage,hex));if(!last)return;const at=layout2.centre(last);if(end!=="foe"){if(last===
hexes[hexes.length-1])labels.add(label,beside(at,angle),{colour,size:.85,near:at});return}const text=[name,percent!==void 0&&
chanceText({percent,band}),run_up&&"run-up ✓"];const spots=[toward(at,angle,-1.6),...beside(at,angle)];labels.add(text.
filter(Boolean).join(" · "),spots,{pill:colour,size:.9,near:at})}function drawOnward(stage,{hexes,ghost,label,then,straight}){
const{pen,layout:layout2,labels}=stage;stage.inField();const ends=path=>[path[0],path[path.length-1]];const way=line(layout2.
centres(straight?ends(hexes):hexes));stroke(pen,way,"rgb(15 18 21 / 0.5)",.26,[.01,.42]);stroke(pen,way,TONES.good,.17,[
.01,.42]);if(then)stroke(pen,line(layout2.centres(then)),TONES.good,.07,[.3,.3]);const at=layout2.centre(hexes.findLast(
hex=>inView(stage,hex))??hexes[0]);labels.add(label,beside(at,layout2.angle(ghost.facing)),{pill:TONES.good,size:.9,near:at})}var regions=new WeakMap;function highlight({pen,layout:layout2},hexes,area,border,width){const region=regions.get(hexes)??
layout2.region(hexes);regions.set(hexes,region);fill(pen,region.area,area);stroke(pen,region.border,border,width)}var around=(centre,angle,radii)=>radii.
flatMap(radius=>[0,Math.PI,.7,-.7,Math.PI+.7,Math.PI-.7,Math.PI/2,-Math.PI/2].map(turn=>toward(centre,angle+turn,radius)));
function drawProspects(stage,{reach,lanes,run_up,cone},aiming=false){stage.inField();if(cone)drawCone(stage,cone);stage.
pen.globalAlpha=aiming?.3:1;highlight(stage,reach,"rgb(190 222 255 / 0.16)","rgb(214 235 255 / 0.7)",.05);const isFirstTo=lane=>lanes.
find(({to})=>sameHex(to,lane.to))===lane;for(const lane of lanes)drawLane(stage,lane,!aiming&&(lane.end==="foe"||isFirstTo(
lane)));stage.pen.globalAlpha=1;if(run_up&&!aiming)drawRunUp(stage,run_up)}function drawRunUp({pen,layout:layout2,labels},{
hexes,label}){const[from,to]=layout2.centres(hexes);stroke(pen,line([to,from]),SKY,.1,[.08,.3]);const spots=[.45,.6,.75,
.2].flatMap(share=>around(between(from,to,share),Math.PI/2,[.6]).slice(0,2));if(label)labels.add(label,spots,{size:.9})}
function drawPatch(stage,{hexes,label},ground,colour){highlight(stage,hexes,ground,colour,.13);const spread=Math.sqrt(hexes.
length)*.8;const radii=[.6,1.3,2,2.7,3.4,4.4].map(radius=>radius+spread);const heart=middle(stage.layout.centres(hexes));
if(label)stage.labels.add(label,around(heart,-Math.PI/2,radii),{pill:colour,near:heart})}function drawDoorMark({pen,layout:layout2,
battle:battle2,labels},{hexes,label}){const edge2=battle2.edges.get(edgeKey(hexes));if(!edge2)return;const{span,heart}=doorwayOf(
layout2,edgesOf(battle2,edge2));stroke(pen,span,"rgb(255 194 75 / 0.75)",.85);const[near,far]=layout2.centres(hexes);if(label)
labels.add(label,around(heart,bearing(near,far),[2.6,3.6]),{pill:AMBER,near:heart})}function drawMarksBelow(stage,marks,inRanks){
const{path,lane,run_up,cone,pyramid,area,ghosts=[],target,next_round,crowd,door}=marks;const{pen,layout:layout2,labels,battle:battle2}=stage;
const centres=trail=>layout2.centres(trail.hexes);const ghostHexes=ghosts.flatMap(ghost=>footprintHexes({...ghost,footprint:battle2.
tokens.get(ghost.who)?.footprint??1}));for(const hex of[...[lane,pyramid,area,crowd].flatMap(trail=>trail?.hexes??[]),...ghostHexes])
stage.busy.add(hexKey(hex));stage.inField();if(cone)drawCone(stage,cone);if(run_up)drawRunUp(stage,run_up);if(lane){drawCourse(
stage,lane,"rgb(170 205 240 / 0.36)","#fff");if(lane.barred)drawBar(stage,lane.hexes[lane.hexes.length-1],lane.to,DANGER);
if(lane.label)labels.add(lane.label,around(middle(centres(lane)),-Math.PI/2,[1.4,2.6]),{pill:SKY})}if(path){const points=centres(
path);stroke(pen,line(points),"rgb(15 18 21 / 0.45)",.22);stroke(pen,line(points),"#fff",.11);for(const point2 of points.
slice(1,-1))fill(pen,disc(point2,.13),"#fff");if(path.label)labels.add(path.label,around(points[points.length-1],-Math.PI/
2,[1.3]),{pill:SKY})}if(pyramid)drawPatch(stage,pyramid,"rgb(255 194 75 / 0.6)",AMBER);if(crowd)drawPatch(stage,crowd,"r\
gb(142 197 255 / 0.5)",OURS);if(door)drawDoorMark(stage,door);if(area?.hexes.length)drawPatch(stage,area,"rgb(255 110 60\
 / 0.42)",DANGER);if(target){const ring=new Path2D;layout2.traceHex(ring,target);fill(pen,ring,"rgb(255 143 112 / 0.25)");
stroke(pen,ring,DANGER,.1)}if(next_round){drawOnward(stage,next_round);drawGhost(stage,next_round.ghost,TONES.good)}for(const ghost of ghosts)
if(ghost.falls||!inRanks)drawGhost(stage,ghost)}function drawArrow({pen,layout:layout2,battle:battle2},{who,to,kind,threat},ghosts){
const token=battle2.tokens.get(who);if(!token)return;const[stands,goal]=[layout2.centre(token.at),layout2.centre(to)];const ghost=threat?
void 0:ghosts.find(one=>one.who===battle2.bodyOf(token).id);const moved=ghost&&layout2.centre(ghost.at);const from=moved&&
distance(moved,goal)>1&&distance(moved,goal)<distance(stands,goal)?moved:stands;if(distance(from,goal)<1)return;const angle=bearing(
from,goal);const tip2=toward(goal,angle,-.56);const shaft=line([toward(from,angle,.66),toward(tip2,angle,-.26)]);const head=line(
[tip2,toward(tip2,angle+2.58,.38),toward(tip2,angle-2.58,.38),tip2]);const[colour,dashes]=[threat?DANGER:"#fff",kind==="\
missile"?[.22,.34]:[]];stroke(pen,shaft,INK,.19,dashes);stroke(pen,head,INK,.08);stroke(pen,shaft,colour,.11,dashes);fill(
pen,head,colour)}function drawMarksAbove(stage,{block,arrows=[],ghosts=[]}){stage.inField();for(const arrow of arrows)drawArrow(
stage,arrow,ghosts);if(!block)return;const barrier=line(stage.layout.ends(block));stroke(stage.pen,barrier,"rgb(255 90 6\
0 / 0.4)",.55);stroke(stage.pen,barrier,INK,.3);stroke(stage.pen,barrier,"#ff6f57",.2)}function drawGhost(stage,{who,at,
facing,falls,label},edge2){const{pen,layout:layout2,battle:battle2}=stage;const body=battle2.tokens.get(who);if(!body)return;
const{offset,spine,radius}=shapeOf(layout2,{...body,facing});const head=layout2.centre(at);const centre={x:head.x+offset.
x,y:head.y+offset.y};const covered2=footprintHexes({...body,at,facing}).some(hex=>battle2.bodiesAt(hex).length>0);const shape=outline(
spine,covered2?Math.max(.78,radius+.08):radius);stage.inField(centre);if(!covered2||falls)fill(pen,shape,falls?"rgb(70 3\
6 34 / 0.75)":"rgb(20 26 34 / 0.35)");stroke(pen,shape,falls?DANGER:edge2??"rgb(255 255 255 / 0.9)",edge2?.08:.05,[.11,.13]);
const icon=falls?"falling":iconOf(battle2.riderOf(body)??body);const colour=falls?"#ffb7a0":"rgb(255 255 255 / 0.55)";if(icon&&
(!covered2||falls))drawIcon(pen,icon,{x:0,y:label?-.1:0},Math.min(radius,1)*1.2,colour);if(label)stage.labels.add(label,
[{x:centre.x,y:centre.y+radius-.08}],{colour,size:.82})}function markedHexes({path,lane,pyramid,area,crowd,door,arrows=[],
ghosts=[],target},battle2){const trails=[path,lane,pyramid,area,crowd,door].flatMap(trail=>trail?.hexes??[]);const blows=arrows.
flatMap(({who,to})=>[to,battle2?.tokens.get(who)?.at??to]);return[...trails,...blows,...ghosts.map(ghost=>ghost.at),...target?
[target]:[]]}var RADIUS=.56;var MIN_RADIUS=12.5;var LONGEST_BAR=3.4;var TURNS=[0,1,-1,2,-2,3,-3,4,-4,5,-5,6,-6,7,-7];var STONE2="#4a5\
05d";var POINTED=new Path2D("M0.743 0.669A1 1 0 1 1 0.743 -0.669L1.42 0Z");var ROUND=disc(ORIGIN,1);var contactOf=(layout2,{
at,direction})=>toward(layout2.centre(at),layout2.angle(direction),-Math.sqrt(3)/2);function fileAt(layout2,files,{point:point2,
hex}){const gaps=files.map(file=>{const gap2=distance(contactOf(layout2,file),point2);if(gap2<RADIUS*1.2)return gap2;if(sameHex(
file.at,hex)||sameHex(file.ours[0],hex))return 1+gap2;if(![...file.ours,...file.theirs].some(one=>sameHex(one,hex)))return Number.
POSITIVE_INFINITY;const turn=bearing(contactOf(layout2,file),point2)-layout2.angle(file.direction);return 10+gap2*Math.abs(
Math.sin(turn))});const least=Math.min(...gaps);return Number.isFinite(least)?gaps.indexOf(least):null}function drawPyramids(stage,file){
const{layout:layout2,labels}=stage;const{ours,theirs,label,blocked,rows,weights,direction}=file;stage.inField();highlight(
stage,ours,`${OURS}b0`,OURS,.14);highlight(stage,theirs,`${AMBER}c0`,AMBER,.14);for(const hex of[...ours,...theirs])stage.
busy.add(hexKey(hex));const tell=(text,hexes,way,pill)=>{const near=middle(layout2.centres(hexes));const spots=[2,2.7,3.4,
4.2,5.4,6.6,8].flatMap(far=>TURNS.map(turn=>toward(near,layout2.angle(way)+turn*Math.PI/12,far)));labels.add(text,spots,
{pill,near,size:.95})};if(weights)tell(weights[0],ours,direction+3,OURS);tell(weights?.[1]??(blocked?rows[0].label:label),
[file.at,...theirs],direction,AMBER)}function drawChanceBadge(stage,{percent,band,direction,blocked,flanked},at,radius,lit){
const{pen,layout:layout2}=stage;const[shape,colour]=blocked?[ROUND,"#fff"]:[POINTED,onHeat(percent)];stage.inField(at,radius);
pen.rotate(layout2.angle(direction));stroke(pen,shape,INK,flanked?.62:.34);if(flanked)stroke(pen,shape,TONES.good,.44);fill(
pen,shape,blocked?STONE2:heat(percent));stroke(pen,shape,lit?"#fff":flanked?INK:CREAM,lit?.22:.1);if(blocked){stroke(pen,
new Path2D("M0.45 -0.52V0.52M-0.55 0H0.12M-0.16 -0.3L0.14 0L-0.16 0.3"),colour,.19);return}stage.inField(at,radius);if(band){
drawPie(pen,percent,ORIGIN,.6,colour);return}const size=percent<100?.98:.72;const[figure,sign]=[textWidth(pen,`${percent}`,
size),textWidth(pen,"%",.46)];drawText(pen,`${percent}`,{x:-sign/2+.02,y:0},size,colour);drawText(pen,"%",{x:figure/2+.02,
y:.17*size},.46,colour)}function numbered(files,spots,apartBy,lit){const mean=files.reduce((sum,{percent})=>sum+percent,
0)/files.length;const striking=index=>index===lit?200:Math.abs(files[index].percent-mean);const chosen=[];for(const index of[
...files.keys()].sort((a,b)=>striking(b)-striking(a)))if(chosen.every(other=>distance(spots[other],spots[index])>apartBy))
chosen.push(index);return chosen}function drawBars2(stage,files,spots){const{pen,layout:layout2}=stage;const bar2=(index,share,path=new Path2D)=>line(
[spots[index],toward(spots[index],layout2.angle(files[index].direction),LONGEST_BAR*share)],path);const band=new Path2D;
for(const index of files.keys())bar2(index,1,band);stage.inField();stroke(pen,band,`${INK}e6`,1.8);files.forEach(({blocked,
percent},index)=>{stroke(pen,bar2(index,percent/100),blocked?STONE2:heat(percent),1)})}function placeBadges(stage,files,lit){
const{layout:layout2,camera}=stage;const least=Math.max(MIN_RADIUS,Math.min(camera.width,camera.height)/58)/camera.scale;
const[radius,spots]=[Math.max(RADIUS,least),files.map(file=>contactOf(layout2,file))];const crowded=radius>.85;const view=grown(
stage.view,2*radius);const shown=numbered(files,spots,crowded?radius*5:.4,lit).filter(index=>isInside(spots[index],view));
const badges=shown.reverse().map(index=>{const at=crowded?toward(spots[index],layout2.angle(files[index].direction),-1.5*
radius-.7):spots[index];return{index,at}});return{badges,radius,spots,crowded}}function placeLocks({layout:layout2},files,radius,crowded){
return files.flatMap(file=>{if(file.lock===void 0)return[];const far=crowded?LONGEST_BAR+1.2:1.42*radius+.78;const at=toward(
contactOf(layout2,file),layout2.angle(file.direction),far);return{at,radius:crowded?.8:.66*radius,lock:crowded?"":file.lock}})}
function badgeDiscs(stage,files){const{badges,radius}=placeBadges(stage,files,null);return badges.flatMap(({index,at})=>[
{at,radius:radius*1.15},{at:toward(at,stage.layout.angle(files[index].direction),radius),radius:radius/2}])}function drawChances(stage,files,lit){
const{badges,radius,spots,crowded}=placeBadges(stage,files,lit);if(crowded)drawBars2(stage,files,spots);for(const{index,
at}of badges)drawChanceBadge(stage,files[index],at,radius*(index===lit?1.2:1),index===lit);stage.inField();for(const{at,
radius:size,lock}of placeLocks(stage,files,radius,crowded))drawPadlock(stage.pen,at,size,lock)}var[SIDE,OUTER,INNER]=[.455,.91,.82];var cellsOf=(layout2,hexes)=>hexes.map(hex=>({hex,at:layout2.centre(hex)}));function contour({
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
[]});function drawGhostOutline(stage,drill,ghosts){const{pen,layout:layout2,battle:battle2}=stage;const[movers,formation]=[
moversOf(stage,ghosts),battle2.formations.get(drill.formation??"")];if(!movers.length||!formation)return;const hexes=movers.
flatMap(({after})=>footprintHexes(after));const{facing}=movers[0].after;const ranked=movers.every(({after})=>after.facing===
facing);const front=ranked?formation.front.map(side=>(side+facing-formation.facing+6)%6):[];for(const hex of hexes)stage.
busy.add(hexKey(hex));drawPlace(stage,contour(layout2,cellsOf(layout2,hexes),front),"#fff");const pips=new Path2D;for(const{
after}of movers)disc(middle(footprintHexes(after).map(hex=>layout2.centre(hex))),.26,pips);fill(pen,pips,"rgb(255 255 25\
5 / 0.5)")}function drawOrderBelow(stage,drill,ghosts,lit){stage.inField();for(const[place,line3]of drill.lines?.entries()??
[]){const hexes=drill.lanes[place];drawCourse(stage,{hexes,line:line3,to:hexes[hexes.length-1]},"rgb(170 205 240 / 0.26)",
"rgb(255 255 255 / 0.85)")}drawGhostOutline(stage,drill,ghosts);if(lit!==null)drawPyramids(stage,drill.files[lit])}function drawLaggards(stage,laggards){
const{pen,layout:layout2,battle:battle2,labels}=stage;const reasons=new Map;for(const{who,why}of laggards){const token=battle2.
tokens.get(who);if(!token)continue;const[{offset,spine,radius},head]=[shapeOf(layout2,battle2.bodyOf(token)),layout2.centre(
token.at)];const at={x:head.x+offset.x,y:head.y+offset.y};stage.inField(at);fill(pen,outline(spine,radius),"rgb(15 18 21\
 / 0.3)");stroke(pen,outline(spine,radius),AMBER,.1);stage.inField({x:at.x-.48,y:at.y-.45},.72);const sign=new Path2D("M\
0 -0.34L0.34 0.26H-0.34Z");stroke(pen,sign,INK,.26);stroke(pen,sign,AMBER,.12);fill(pen,sign,AMBER);drawText(pen,"!",{x:0,
y:.03},.48,INK);reasons.set(why,[...reasons.get(why)??[],at])}for(const[why,spots]of[...reasons].slice(0,MAX_REASONS)){const near=spots[spots.
length>>1];labels.add(why,around(near,-Math.PI/2,[1.4,2.8,4.2]),{colour:AMBER,size:.85,near})}}function drawOrderAbove(stage,drill,ghosts,lit){
const movers=drill.lanes.length?[]:moversOf(stage,ghosts);if(movers.length){const[from,to]=["body","after"].map(when=>middle(
movers.map(one=>stage.layout.centre(one[when].at))));stage.inField();if(distance(from,to)>1.2)drawWay(stage,from,to)}drawLaggards(
stage,drill.laggards);drawChances(stage,drill.files,lit)}function drawMuster(stage,{berths,faults,front,facing,title,refusal}){
const{pen,layout:layout2,labels,camera,battle:battle2}=stage;const[hexes,colour]=[berths.flatMap(berth=>berth.hexes),refusal?
DANGER:"#fff"];const atFault=new Set(faults.map(hexKey));stage.inField();drawPlace(stage,contour(layout2,cellsOf(layout2,
hexes),front),colour);const[bodies,noses,steps]=[new Path2D,new Path2D,new Path2D];const places=berths.map(berth=>middle(
layout2.centres(berth.hexes)));const[own,first]=[new Set(hexes.map(hexKey)),Math.min(...berths.map(({rank})=>rank))];const free=berths.
map(berth=>berth.hexes.every(hex=>!atFault.has(hexKey(hex)))&&!battle2.bodiesAt(berth.at).length);berths.forEach(({at,who},index)=>{
const token=battle2.tokens.get(who??"");if(token&&!sameHex(token.at,at))line([layout2.centre(token.at),places[index]],steps);
if(free[index])disc(places[index],.56,bodies);if(own.has(hexKey(step(at,facing))))return;const[angle,tip2]=[layout2.angle(
facing),toward(layout2.centre(at),layout2.angle(facing),1.5)];line([toward(tip2,angle+2.4,.42),tip2,toward(tip2,angle-2.4,
.42)],noses)});stroke(pen,steps,SKY,.08,[.01,.24]);fill(pen,bodies,"rgb(20 26 34 / 0.5)");stroke(pen,bodies,"rgb(255 255\
 255 / 0.75)",.04);stroke(pen,noses,colour,.13);berths.forEach(({rank},index)=>{if(free[index]&&camera.scale>13)drawText(
pen,`${rank-first+1}`,places[index],.55,SKY)});highlight(stage,faults,`${ALARM}a0`,ALARM,.12);const crosses=new Path2D;for(const at of layout2.
centres(faults))for(const angle of[Math.PI/4,3*Math.PI/4])line([toward(at,angle,.42),toward(at,angle,-.42)],crosses);stroke(
pen,crosses,"#fff",.14);if(!places.length)return;for(const key of own)stage.busy.add(key);const heart=middle(places);const spots=around(
heart,layout2.angle(facing+3),[2,3,4,5,6,7.5,9]);labels.add(title,spots,{pill:refusal?DANGER:SKY,near:heart})}var orderHexes=({
files,lanes})=>[...files.flatMap(({ours,theirs})=>[...ours,...theirs]),...lanes.flat()];var FACES={front:"Front",flank:"Flank",rear:"Rear"};var[INNER2,THIN,OUTER2,HALF_TURN]=[.46,.67,.83,Math.PI/6];var LEGIBLE=17;
var TIP_LETTERS=36;var SHIFTS=[0,.15,.3,.45,.6,.75,.9,1.05];var TURNS2=[0,1,-1,2,-2,3,-3,4,-4];var traced2=new WeakMap;var placeOf=(layout2,{
at,direction})=>toward(layout2.centre(at),layout2.angle(direction),.7);function trace2(layout2,strains,inner){const[all,
byChance]=[new Path2D,new Map];for(const strain of strains){const path=byChance.get(strain.percent)??new Path2D;byChance.
set(strain.percent,path);for(const each of[all,path])traceShield(layout2,strain,each,inner)}return{inner,all,byChance}}function traceShield(layout2,{
at,sides,face,touched},path,inner=INNER2){const[centre,from]=[layout2.centre(at),inner&&face!=="front"&&!touched?THIN:inner];
for(const side of sides.filter(way=>!sides.includes((way+5)%6))){let run=1;while(sides.includes((side+run)%6))run++;const start=layout2.
angle(side)+HALF_TURN;const[end,first]=[start-2*HALF_TURN*run,toward(centre,start,OUTER2)];path.moveTo(first.x,first.y);
path.arc(centre.x,centre.y,OUTER2,start,end,true);path.arc(centre.x,centre.y,from,end,start);path.closePath()}return path}
function clearSpot(layout2,{at,direction},taken){const centre=layout2.centre(at);const near=taken.filter(one=>distance(one.
at,centre)<one.radius+INNER2+SHIFTS[SHIFTS.length-1]);for(const far of SHIFTS){for(const turn of TURNS2){const spot=toward(
centre,layout2.angle(direction+3)+turn*HALF_TURN,far);if(near.every(one=>distance(one.at,spot)>=one.radius+INNER2*.9))return spot}}
return centre}function writeChances(stage,strains,taken){const{pen,layout:layout2,camera,transform}=stage;const ranked=strains.
filter(one=>one.touched||one.face==="front");ranked.sort((a,b)=>Number(a.touched)-Number(b.touched)||b.percent-a.percent);
const density=transform.scale/camera.scale;pen.save();pen.setTransform(density,0,0,density,0,0);Object.assign(pen,{font:`\
750 ${camera.scale*.52}px ${FONT}`,textAlign:"center",textBaseline:"middle"});for(const strain of new Map(ranked.map(one=>[
hexKey(one.at),one])).values()){const{percent,band}=strain;const{x,y}=camera.toScreen(clearSpot(layout2,strain,taken));fill(
pen,disc({x,y},camera.scale*INNER2),`${INK}e0`);pen.fillStyle="#fff";if(band)drawPie(pen,percent,{x,y},camera.scale*.36,
"#fff");else pen.fillText(String(Math.round(percent)),x,y+camera.scale*.03,camera.scale*.85)}pen.restore()}function strainAt(layout2,strains,{
point:point2,hex}){const gaps=strains.map(one=>distance(placeOf(layout2,one),point2)-(sameHex(one.at,hex)?.6:0));const least=Math.
min(...gaps);return least<.8?strains[gaps.indexOf(least)]:null}function drawPressure(stage,strains,standings,taken){const{
pen,layout:layout2,camera,battle:battle2}=stage;const[kept,inner]=[traced2.get(strains),camera.scale>14?INNER2:0];const paths2=kept?.
inner===inner?kept:trace2(layout2,strains,inner);traced2.set(strains,paths2);stage.inField();const strained=new Set(strains.
map(({at})=>battle2.creaturesAt(at)[0]?.formation));for(const{formation,shape}of standings)if(strained.has(formation.id))
fill(pen,shape.area,`${INK}90`);if(inner)stroke(pen,paths2.all,INK,.12);for(const[percent,path]of paths2.byChance)fill(pen,
path,heat(100-percent));if(inner)stroke(pen,paths2.all,CREAM,.035);if(camera.scale>LEGIBLE)writeChances(stage,strains,taken);
const previewed=({at})=>taken.some(one=>distance(one.at,layout2.centre(at))<1);const locked=strains.filter(one=>one.lock!==
void 0&&!previewed(one));for(const{at,direction,lock=""}of new Map(locked.map(one=>[hexKey(one.at),one])).values()){const behind=toward(
layout2.centre(at),layout2.angle(direction+3),.8);drawPadlock(pen,behind,camera.scale>LEGIBLE?.34:.6,camera.scale>LEGIBLE?
lock:"")}}function wrapped(text){const lines=[""];for(const word of text.split(/ (?!lb)/)){if(lines[lines.length-1].length+
word.length>TIP_LETTERS)lines.push("");lines[lines.length-1]+=`${word} `}return lines.map(one=>one.trim()).filter(Boolean)}
function drawPressureTip(stage,strain){const{pen,layout:layout2,camera,transform}=stage;stage.inField();stroke(pen,traceShield(
layout2,strain,new Path2D),"#fff",.11);const lines=[`${FACES[strain.face]} · ${chanceText(strain)} to hold`,...wrapped(
strain.why)];const density=transform.scale/camera.scale;const px=Math.min(22,Math.max(13,camera.scale*.36));const font=row=>`${row?
450:700} ${px}px ${FONT}`;const widths=lines.map((text,row)=>Object.assign(pen,{font:font(row)}).measureText(text).width);
const[wide,tall]=[Math.max(...widths)+2*px,(lines.length*1.35+.9)*px];const[at,clear]=[camera.toScreen(placeOf(layout2,strain)),
Math.max(24,camera.scale*1.1)];const left=Math.max(4,Math.min(camera.width-wide-4,at.x-wide/2));const top=at.y-clear-tall>
4?at.y-clear-tall:at.y+clear;pen.setTransform(density,0,0,density,left*density,top*density);const card=new Path2D;card.roundRect(
0,0,wide,tall,px/2);fill(pen,card,`${INK}f2`);stroke(pen,card,heat(100-strain.percent),2);lines.forEach((text,row)=>{Object.
assign(pen,{font:font(row),fillStyle:row?"#c6cad1":"#fff",textAlign:"left"});pen.fillText(text,px,(row*1.35+1.45)*px)})}var THREAT_DOTS=new Map([[0,.05],[10,.1],[30,.16],[50,.24],[70,.35],[90,.48]]);var LEGIBLE2=11;var traced3=new WeakMap;function trace3({
layout:layout2},{zones,overrun}){const[hatching,dots]=[new Path2D,new Path2D];for(const{percent,hexes}of zones)for(const centre of layout2.
centres(hexes))disc(centre,THREAT_DOTS.get(percent)??0,dots);for(const centre of layout2.centres(overrun))for(const aside of[
-.45,0,.45]){const[middle2,half]=[toward(centre,Math.PI/4,aside),aside?.55:.75];line([toward(middle2,-Math.PI/4,half),toward(
middle2,-Math.PI/4,-half)],hatching)}return{all:zones.flatMap(({hexes})=>hexes),hatching,dots}}function drawThreatZones(stage,threats){
const{all,hatching,dots}=traced3.get(threats.zones)??trace3(stage,threats);traced3.set(threats.zones,{all,hatching,dots});
stage.inField();highlight(stage,all,"rgb(90 0 25 / 0.24)","rgb(255 120 105 / 0.95)",.08);stroke(stage.pen,hatching,"rgb(\
255 225 215 / 0.5)",.06);fill(stage.pen,dots,"rgb(255 84 72 / 0.72)")}function drawArrow2({pen},from,to,colour,width){const angle=bearing(
from,to);const short=Math.min(.7,distance(from,to)/3);const[start,tip2]=[toward(from,angle,short),toward(to,angle,-short)];
const arrow=line([toward(tip2,angle+2.6,.42),tip2,toward(tip2,angle-2.6,.42)],line([start,tip2]));stroke(pen,arrow,`${INK}\
b0`,width+.09);stroke(pen,arrow,colour,width)}function drawChance({pen,camera,labels},at,{percent,band},colour,ink){if(camera.
scale<LEGIBLE2)return;const[pill,half]=[new Path2D,band?.32:percent>=99.5?.68:.56];pill.roundRect(at.x-half,at.y-.32,2*half,
.64,.32);labels.spare({left:at.x-half+.1,top:at.y-.2,right:at.x+half-.1,bottom:at.y+.2});stroke(pen,pill,INK,.1);fill(pen,
pill,colour);if(band)drawPie(pen,percent,at,.22,ink);else drawText(pen,`${Math.round(percent)}%`,at,.44,ink)}function drawThreatMarks(stage,{
charged,brinks},pointed){const{layout:layout2,battle:battle2,pen}=stage;const placeOf3=id=>{const token=battle2.tokens.get(
id);return token&&layout2.centre(token.at)};stage.inField();if(pointed){const to=layout2.centre(pointed.at);highlight(stage,
[pointed.at],"transparent","#fff",.09);for(const{who,percent,edge:edge2}of[...pointed.threats].reverse())for(const from of who.
map(placeOf3))if(from)drawArrow2(stage,from,to,edge2?AMBER:"#fff",.035+percent/900)}for(const{who,by,percent}of pointed?
[]:charged){const[from,to]=[placeOf3(by),placeOf3(who)];if(from&&to&&percent>=50)drawArrow2(stage,from,to,"rgb(255 235 2\
25 / 0.9)",.06)}for(const one of charged){const at=placeOf3(one.who);if(at&&one.percent)drawChance(stage,{x:at.x,y:at.y-
.72},one,ALARM,"#fff")}for(const one of brinks){const[at,angle,colour]=[placeOf3(one.who),layout2.angle(one.direction),one.
ours?AMBER:SKY];if(!at)continue;const base=toward(at,angle,.55);const point2=line([toward(base,angle+Math.PI/2,.42),toward(
at,angle,1.2),toward(base,angle-Math.PI/2,.42)]);point2.closePath();stroke(pen,point2,INK,.12);fill(pen,point2,colour);drawChance(
stage,toward(at,angle,1.75),one,colour,INK)}}var MARGIN=4;function showRevealed({camera,covered:covered2,bounds,largestHex}){const box=grown(bounds,.4);const[side,tall]=[
Math.min(camera.width,camera.height),box.bottom-box.top];const share=tall/(1-covered2.top-covered2.bottom);const framed={
...box,top:box.top-share*covered2.top,bottom:box.bottom+share*covered2.bottom};const scale=Math.min(camera.scaleFor(framed),
side*largestHex);if(scale<side*largestHex/3)return false;camera.centreOn(framed,scale);return true}function showCreatures({
camera,layout:layout2,battle:battle2,bounds,largestHex}){const field=grown(bounds,.3);const points=[...battle2.tokens.values()].
map(token=>layout2.centre(token.at));const[whole,largest]=[camera.scaleFor(field),Math.min(camera.width,camera.height)*largestHex];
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
2,y:0},.28,tag[2])}return pen.canvas}function placesFor({layout:layout2},{formation,cells},half,view){const all=cells.map(
({at})=>at);const seen=all.filter(at=>within(boxAt(at,ORIGIN),view));const heart=middle(seen.length?seen:all);const back=bearing(
middle(formation.front.map(side=>toward(ORIGIN,layout2.angle(side),1))),ORIGIN);const clear={x:half.x+1.05,y:half.y+1.05};
const out=(from,angle,further)=>{const way=toward(ORIGIN,angle,1);const[alongX,alongY]=[1/(way.x||1e-9),1/(way.y||1e-9)];
const[slackX,slackY]=[clear.x*Math.abs(alongX),clear.y*Math.abs(alongY)];let last=0;for(const at of all){const x=(at.x-from.
x)*alongX;const y=(at.y-from.y)*alongY;const leaves=Math.min(x+slackX,y+slackY);if(leaves>last&&Math.max(x-slackX,y-slackY)<
leaves)last=leaves}return toward(from,angle,last+further)};const places=FURTHER.flatMap(further=>[...ASIDE.map(far=>out(
toward(heart,back+Math.PI/2,far),back,further)),...[.25,-.25,.5,-.5,1].map(turn=>out(heart,back+turn*Math.PI,further))]);
return seen.length?[...places,...places.map(at=>drawnIn(at,half,view))]:places}function drawnIn({x,y},half,view){const{left,
top,right,bottom}=grown(view,-.1);return{x:Math.max(left+half.x,Math.min(right-half.x,x)),y:Math.max(top+half.y,Math.min(
bottom-half.y,y))}}function covered({layout:layout2,battle:battle2},box){const near=grown(box,.8);const under=layout2.hexesIn(
near).filter(hex=>within(boxAt(layout2.centre(hex),ORIGIN),near));const bodies=under.flatMap(hex=>battle2.bodiesAt(hex));
return bodies.reduce((sum,{conditions})=>sum+(conditions.includes("dead")?COSTS.fallen:COSTS.fighter),0)}var Banners=class{#images=new Map;#placements=new Map;drawn=[];#news=0;clear(){
this.#images.clear()}update(whole){this.#news++;if(whole)this.#placements.clear();for(const placement of this.#placements.
values())placement.before=placement.offset}at(point2,loosely){return this.drawn.findLast(one=>within(boxAt(point2,ORIGIN),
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
this.drawn=standings.map(standing=>{const{formation,heart,acting}=standing;const image=this.#image(stage,standing,formation.
id===selected?"#fff":acting?GOLD:CREAM,tall);const half={x:(image.width/2-MARGIN2*tall)/scale,y:tall/2/scale};const rest2=resting2.
find(one=>one.formation===formation)??standing;const placement=this.#place(stage,rest2,half,how,taken);const offset=between(
placement.before,placement.offset,progress);const at={x:heart.x+offset.x,y:heart.y+offset.y};const[wide,high]=[image.width*
zoom,image.height*zoom];const[x,y]=[at.x*transform.scale+transform.x-wide/2,at.y*transform.scale+transform.y-high/2];const box=boxAt(
at,half);const inTheWay=lanes.some(point2=>within(boxAt(point2,ORIGIN),grown(box,.3)));pen.globalAlpha=inTheWay?OVER_A_LANE:
formation.hidden?.8:1;pen.drawImage(image,Math.round(x),Math.round(y),wide,high);stage.keepOff(box);return{id:formation.
id,box,reach:grown(box,Math.max(0,FINGER/2/camera.scale-half.y))}});pen.globalAlpha=1}};var OUT_OF_LINE=["down","dead","left","hanging"];var NUDGE={x:.011,y:.007};function gather({layout:layout2,battle:battle2,
now},animation){const found=new Map([...battle2.formations.keys()].map(id=>[id,{cells:[],acting:false}]));for(const token of battle2.
tokens.values()){if(token.rides)continue;const{body,rider,at,size}=animation?.pose(token,battle2,now)??{body:token,rider:battle2.
riderOf(token),at:layout2.centre(token.at),size:1};const own=found.get((rider??body).formation??"");if(!own||!size||body.
conditions.some(one=>OUT_OF_LINE.includes(one)))continue;own.acting||=battle2.actsNow(token);const head=layout2.hexAt({x:at.
x+NUDGE.x,y:at.y+NUDGE.y});const centre=layout2.centre(head);for(const hex of body.footprint===1?[head]:footprintHexes({
...body,at:head})){const{x,y}=layout2.centre(hex);own.cells.push({hex,at:{x:x+at.x-centre.x,y:y+at.y-centre.y}})}}return found}
var Formations=class{#resting=null;#breached={before:new Set,after:new Set};update(battle2){const after=new Set([...battle2.
formations.values()].filter(({breached})=>breached).map(({id})=>id));this.#breached={before:this.#breached.after,after};
this.#resting=null}#stand(stage,animation){if(!stage.battle.formations.size)return[];const breached=animation?this.#breached.
before:this.#breached.after;return[...gather(stage,animation)].flatMap(([id,{cells,acting}])=>{const formation=stage.battle.
formations.get(id);if(!formation||!cells.length)return[];const[heart,shape]=[middle(cells.map(({at})=>at)),contour(stage.
layout,cells,formation.front)];return{formation,cells,heart,shape,breached:breached.has(id),acting}})}resting(stage){this.#resting??=
this.#stand(stage,null);return this.#resting}standing(stage,animation){return animation.moving(stage.now)?this.#stand(stage,
animation):this.resting(stage)}};function drawFormations(stage,standings,selected){const{pen,camera}=stage;const[hair,close]=[
1/camera.scale,camera.scale>14];stage.inField();for(const{formation,shape,breached,acting}of standings){const{id,colour,
hidden}=formation;const pale=paleSideColour(colour);pen.globalAlpha=hidden?.55:1;if(close&&id===selected)stroke(pen,shape.
area,"rgb(255 255 255 / 0.28)",.5);else if(close&&acting)stroke(pen,shape.area,`${GOLD}4d`,.36);if(close)fill(pen,shape.
area,`${darkSideColour(colour)}${hidden?"70":"c0"}`);const rim=id===selected?"#fff":breached?ALARM:acting?GOLD:`${pale}9\
0`;const width=id===selected||breached?.09:.045;stroke(pen,shape.area,rim,close?width:.9*hair,close&&(hidden||breached)?
[.22,.26]:[]);stroke(pen,shape.front,pale,Math.max(.17,2*hair),breached?[.5,.42]:[])}pen.globalAlpha=1}var Fog=class{#rows=new Map;constructor(view){this.clear=view.clear;this.veil=view.veil;this.text=JSON.stringify(view);for(const[
r,first,last]of view.clear)this.#rows.set(r,[...this.#rows.get(r)??[],[first,last]])}covers([q,r]){return!this.#rows.get(
r)?.some(run=>run[0]<=q&&q<=run[1])}};var Observable=class{#watchers=new Set;watch(watcher){this.#watchers.add(watcher);return()=>this.#watchers.delete(watcher)}changed(){
for(const watcher of this.#watchers)watcher()}};var byName=new Intl.Collator(void 0,{numeric:true}).compare;var inEnglish=new Intl.ListFormat("en-GB");var MOST_KINDS=3;
function grouped(tokens,keyOf2){const groups=new Map;for(const token of[...tokens].sort((a,b)=>a.colour-b.colour||byName(
a.name,b.name))){if(!groups.get(keyOf2(token))?.push(token))groups.set(keyOf2(token),[token])}return groups}var kindOf=({
name})=>name.replace(/ \d+$/,"");var byKind=tokens=>[...grouped(tokens,token=>`${token.side}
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
0,place).flatMap(slot=>individual?slot.who:slot.side));const acting=new Set(individual?battle2.acting?.who:[battle2.acting?.
side]);const keyOf2=one=>individual?one.id:one.side;const up=[...battle2.tokens.values()].filter(one=>takesTurns(battle2,
one)&&!one.conditions.includes("down"));const early=one=>!passed.has(keyOf2(one))&&[one,battle2.bodyOf(one)].some(({acted})=>acted?.
round===round);const now=up.filter(one=>acting.has(keyOf2(one)));for(const one of up)if(!acting.has(keyOf2(one))&&early(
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
slot=>slot.now)}get progress(){this.#progress??=new TurnProgress(this);return this.#progress}get turn(){const{acting,clock}=this;
return{round:clock.round,...acting&&(clock.individual?{who:acting.who[0]}:{side:acting.side})}}actsNow(token){const[slot,
master]=[this.acting,this.riderOf(token)??token];return!!slot&&(this.clock.individual?slot.who.includes(master.id):slot.
side===master.side)}get sides(){return[...new Set([this.setting?.party??"party",...[...this.tokens.values()].map(token=>token.
side)])]}sideCalled(typed2){const tidy=typed2.trim().replace(/\s+/g," ");return this.sides.find(side=>side.localeCompare(
tidy,void 0,{sensitivity:"accent"})===0)??tidy}riderOf(mount2){return this.#riders.get(mount2.id)}bodyOf(token){return this.
tokens.get(token.rides??"")??token}creaturesAt(hex){return this.bodiesAt(hex).map(body=>this.riderOf(body)??body)}};var stacking=(a,b)=>height(
a)-height(b)||b.footprint-a.footprint||b.colour-a.colour||(a.id<b.id?-1:1);var STANDING=3;function height({conditions}){
if(conditions.includes("dead"))return 0;if(conditions.includes("prone"))return 1;return conditions.includes("hanging")?2:
STANDING}var ASIDE2=.3;var HANDS=[.9,.85,.74,.68];var PALM=new Path2D("M-0.03 0H0.01");var FINGERS=new Path2D("M0 -0.1Q0.02 -0.24\
 0.13 -0.29M0.06 -0.08Q0.2 -0.17 0.31 -0.13M0.08 0.02L0.35 0.03M0.05 0.1Q0.17 0.21 0.28 0.19");function nearest({at,size,
sprite},point2){const spine=sprite.shape.spine.map(({x,y})=>({x:at.x+x*size,y:at.y+y*size}));return spine.reduce((a,b)=>distance(
b,point2)<distance(a,point2)?b:a)}function edge({body,size,sprite},angle,aside){const flattened=liesFlat(body)?1/Math.hypot(
Math.cos(angle)/LYING.x,Math.sin(angle)/LYING.y):1;return Math.sqrt(Math.max(0,(sprite.shape.radius*size*flattened)**2-aside**
2))}function drawArm(pen,length,colour,broad,hand){const wrist=.11*hand;const arm=new Path2D(`M0.02 ${-broad}Q0.1 ${-wrist}\
 ${length} ${-wrist}V${wrist}Q0.1 ${wrist} 0.02 ${broad}`);const coat=(paint2,wider)=>{pen.save();pen.transform(hand,0,0,
hand,length,0);stroke(pen,FINGERS,paint2,.1+wider);stroke(pen,PALM,paint2,.3+wider);pen.restore()};coat(INK,.15);coat(CREAM,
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
half.x,half.y);return pen}#sprite({layout:layout2,battle:battle2},body,rider){let sprite=this.#lastUsed.get(body);if(sprite)
return sprite;for(const one of[body,rider])this.#pendingImages.expect(fetchPortrait(one),()=>this.#lastUsed.delete(body));
const loose=body.id!==this.#lone&&!(rider??body).formation;const lit=loose&&battle2.actsNow(body)&&!body.conditions.includes(
"down")&&!battle2.clock.ending;const light=body.id!==this.#lone&&this.#dimmed.has((rider??body).id)?"dimmed":lit?"lit":"\
plain";const key=`${lookOf(body)} ${lookOf(rider)} ${light}`;sprite=this.#sprites.get(key);if(!sprite){if(this.#sprites.
size>MAX_SPRITES)this.clear();const[shape,scale]=[shapeOf(layout2,body),this.#scale];const tall=Math.max(...shape.spine.
map(({y})=>Math.abs(y)))+shape.radius;const margin=wearsMuch(body)||wearsMuch(rider)?.56:.3;const half={x:Math.ceil((shape.
reach.x+margin)*scale),y:Math.ceil((tall+margin+.04)*scale)};const pen=this.#sheet(half);drawFigure(pen,layout2,body,rider,
light);sprite={image:pen.canvas,half,shape,edge:edgeOf(layout2,body,rider)};this.#sprites.set(key,sprite)}this.#lastUsed.
set(body,sprite);return sprite}#copy(stage,{body,at,size,sprite:{half}},image,spin=0){const{pen,transform,battle:battle2}=stage;
const[x,y]=[Math.round(at.x*transform.scale+transform.x),Math.round(at.y*transform.scale+transform.y)];const zoom=size*transform.
scale/this.#scale;const covers=body.footprint>2&&footprintHexes(body).some(hex=>battle2.bodiesAt(hex).length>1);pen.globalAlpha=
body.hidden&&!body.fogged||covers?.6:1;if(spin){pen.translate(x,y);pen.rotate(spin);pen.translate(-x,-y)}pen.drawImage(image,
x-half.x*zoom,y-half.y*zoom,image.width*zoom,image.height*zoom);pen.globalAlpha=1;if(spin)stage.inPixels()}draw(stage,animation,{
selected,hovered,chosen}){const{layout:layout2,battle:battle2,view}=stage;if(this.#dimmed!==this.#done&&!animation.moving(
stage.now))[this.#dimmed,this.#lastUsed]=[this.#done,new WeakMap];const places=new Map;const namings=[];const dropped=this.#disarmed.
flatMap(token=>animation.pose(token,battle2,stage.now).body.dropped??[]);drawDropped(stage,dropped);stage.inPixels();for(const token of[
...this.#order,...animation.mounting(stage.now)]){const pose=animation.pose(token,battle2,stage.now);const{body,rider,at:head}=pose;
if(head.x<view.left-6||head.x>view.right+6||head.y<view.top-6||head.y>view.bottom+6)continue;const sprite=this.#sprite(stage,
body,rider);const rest2=pose.moving?{at:head,size:1}:resting(stage,body,head);const at={x:rest2.at.x+sprite.shape.offset.
x,y:rest2.at.y+sprite.shape.offset.y};const placed={body,rider,at,size:rest2.size*pose.size,sprite};const is=id=>id===body.
id||id===rider?.id;places.set(body.id,placed);const lone=token.id===this.#lone;if(lone)drawRings(stage,placed,ACTING);if(is(
selected))drawRings(stage,placed,SELECTED);else if(chosen.some(is))drawRings(stage,placed,CHOSEN);this.#copy(stage,placed,
sprite.image,pose.spin);if(is(hovered)||!this.#rankAndFile.has((rider??body).id)&&isNamed(stage,placed,token))namings.push(
{placed,hovered:is(hovered),crowded:!!rest2.crowded,pointed:lone})}for(const naming of legible(namings))addName(stage,naming);
const spearmen=[...places.values()].filter(({body})=>body.conditions.includes("set"));for(const one of spearmen)drawSetSpear(
stage,one.at,layout2.angle(one.body.facing),one.body.hidden);const grappling=drawHolds(stage,animation.grips(this.#held,
stage.now),places);stage.inPixels();for(const placed of new Set([...spearmen,...grappling])){const{body,rider,sprite}=placed;
if(!sprite.worn){const pen=this.#sheet(sprite.half);drawBadgesOf(pen,layout2,body,rider,false);sprite.worn=pen.canvas}this.#copy(
stage,placed,sprite.worn)}const acting=places.get(this.#lone??"");if(acting)drawPointer(stage,acting)}};var SELECTED=[[.05,
.34,"rgb(255 255 255 / 0.3)"],[.04,.12,"#fff"]];var CHOSEN=[[.1,.22,INK],[.1,.13,"#5fe0ff"]];var ACTING=[[.2,.62,"rgb(25\
5 214 90 / 0.18)"],[.15,.42,"rgb(255 214 90 / 0.35)"],[.1,.18,GOLD]];var outerRadius=({body,sprite})=>sprite.shape.radius+
(body.gauge?.2:0);function depth(placed){const{body,size,sprite}=placed;return(sprite.shape.reach.y-sprite.shape.radius+
outerRadius(placed))*size*(liesFlat(body)?LYING.y:1)}function drawRings(stage,placed,rings){const{body,at,size,sprite}=placed;
stage.inField(at,size);if(liesFlat(body))stage.pen.scale(LYING.x,LYING.y);for(const[out,width,colour]of rings){const radius=outerRadius(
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
spot;this.onPoint(spot?.hex);this.redraw()}bannerAt({point:point2,hex,touch,keyed}){if(keyed)return null;return this.banners.
at(point2,touch&&!this.battle.bodiesAt(hex).length)}fileAt(spot){return fileAt(this.layout,this.overlay.drill?.files??[],
spot)}showPressure(strains){if(!strains.length&&!this.#strains.length)return;this.#strains=strains;this.redraw()}showThreats(threats,pointed){
if(!threats&&!this.#threats[0])return;this.#threats=[threats,pointed];this.redraw()}showStakes(stakes){if(!stakes&&!this.#stakes)
return;const{actor,marks,drill}=stakes??{};this.#stakes=stakes&&(drill?{formation:drill.formation,drill,marks}:{selected:actor,
marks});this.redraw()}get overlay(){const{marks,muster}=this.#overlay;return marks||muster?this.#overlay:this.#stakes??this.#overlay}show(overlay){
if(this.#pointed?.touch&&overlay.file!==this.#overlay.file&&overlay.drill)this.#pointed=null;this.#overlay=overlay;this.
redraw()}redraw(){this.#frame||=requestAnimationFrame(()=>{this.#frame=0;this.#draw(this.now())})}#draw(now){const[{pen,
canvas},camera]=[this,this.#seen(now)];pen.resetTransform();pen.fillStyle=BACKDROP;if(!this.battle.setting||!camera.width)
return pen.fillRect(0,0,canvas.width,canvas.height);const stage=new Stage({...this,camera},this.#density,now);this.#ground.
draw(stage);this.labels.draw(stage);const playing=this.animation.playing(now);this.#drawPlay(stage);this.#pendingImages.
expect(iconsLoading(),()=>this.#forgetGlyphs());if(playing||this.#glide)this.redraw()}#drawPlay(stage){const{now}=stage;
const{animation,layout:layout2}=this;const{selected=null,chosen=[],prospects,marks,formation=null,drill,file,muster}=this.
overlay;const[standings,ghosts]=[this.#formations.standing(stage,animation),marks?.ghosts??[]];const lit=(this.#pointed&&
this.fileAt(this.#pointed))??(drill?.files[file??-1]?file??null:null);const strains=animation.moving(now)?[]:this.#strains;
const strain=lit===null&&this.#pointed&&strainAt(layout2,strains,this.#pointed);const[threats,threatened]=this.#threats;
this.underlay(stage);if(threats)drawThreatZones(stage,threats);drawFormations(stage,standings,formation);animation.drawEffects(
stage,true);if(prospects)drawProspects(stage,marks?.cone?{...prospects,cone:null}:prospects,!!(marks?.lane||marks?.pyramid||
marks?.door||marks?.path&&prospects.lanes.length));if(marks)drawMarksBelow(stage,marks,!!drill);if(drill)drawOrderBelow(
stage,drill,ghosts,lit);const hovered=marks?.pyramid||lit!==null||strain?null:this.#hovered;this.#tokens.draw(stage,animation,
{selected,chosen,hovered});if(this.battle.fog?.veil)drawVeil(stage,this.battle.fog);this.#doors.draw(stage,animation.doorBlows(
now));if(strains.length){const dimmed=lit!==null||marks?.pyramid?[]:standings;drawPressure(stage,strains,dimmed,badgeDiscs(
stage,drill?.files??[]))}const how={selected:formation,progress:animation.progress(now),camera:this.camera,clearArea:this.
clearArea,lanes:[...marks?.lane?.hexes??[],...drill?.lanes.flat()??[]]};this.banners.draw(stage,standings,this.#formations.
resting(stage),how);if(threats&&!animation.moving(now)&&!marks?.pyramid&&!drill?.files.length)drawThreatMarks(stage,threats,
threatened);if(marks)drawMarksAbove(stage,marks);if(drill)drawOrderAbove(stage,drill,ghosts,lit);if(muster)drawMuster(stage,
muster);this.tool?.draw?.(stage);animation.draw(stage);for(const draw of this.drawHooks)draw(stage);this.labels.draw(stage);
if(strain)drawPressureTip(stage,strain)}};import{useLayoutEffect as useLayoutEffect5}from"preact/hooks";import{useState as useState2}from"preact/hooks";import htm from"htm";import{h,render}from"preact";import{useLayoutEffect,useRef,useState}from"preact/hooks";var icons_default={"arrow-right":'<path fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round"\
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
onClick);earlier?.(vnode)}}function ignoreDoubleTaps(){ignoreSecondPresses();ignorePressesWhileWaiting()}var OpenDialogs=class extends Observable{#closers=[];asked=false;get count(){return this.#closers.length}add(close){this.#closers.
push(close);this.changed();return()=>{this.#closers=this.#closers.filter(one=>one!==close);this.changed()}}close(keep=0){
for(const close of this.#closers.splice(keep).reverse())close()}setAsked(asked){if(asked===this.asked)return;this.asked=
asked;this.changed()}};var openDialogs=new OpenDialogs;var html=htm.bind(h);function mount(Page2){ignoreDoubleTaps();addEventListener("submit",event=>event.preventDefault(),true);
render(h(Page2,null),document.getElementById("app"))}function useWatching(...subjects){const[,setCount]=useState(0);useLayoutEffect(
()=>{const stops=subjects.map(subject=>subject.watch(()=>setCount(count=>count+1)));return()=>{for(const stop of stops)stop()}},
subjects)}var inputOf=event=>event.currentTarget;var capital=text=>text.charAt(0).toUpperCase()+text.slice(1);function Icon({
name}){const[box,body]=Object.hasOwn(icons_default,name)?[24,icons_default[name]]:[512,iconBody(name)??""];const[,setCount]=useState(
0);if(!body)iconsLoading()?.then(()=>setCount(count=>count+1));return html`<svg class="icon" viewBox="0 0 ${box} ${box}" aria-hidden="true" dangerouslySetInnerHTML=${{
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
onClose;useLayoutEffect(()=>{const open=new AbortController;const closing=()=>{open.abort();latest.current()};for(const type of[
"cancel","close"]){ref.current?.addEventListener(type,({target})=>target===ref.current&&closing(),{signal:open.signal})}
const opener=document.querySelector(":focus-visible");ref.current?.showModal();const gone=openDialogs.add(closing);return()=>{
gone();open.abort();queueMicrotask(()=>opener instanceof HTMLElement&&opener.focus({preventScroll:true}))}},[])}function QuestionWaits(){
useWatching(openDialogs);return openDialogs.asked&&html`<p class="question-waits" role="status">The game is waiting for you.<button type="button" onClick=${()=>openDialogs.
close()}>Close and answer</button></p>`}function Dialog({title,onClose,children}){const element=useRef(null);useModal(element,
onClose);return html`<dialog ref=${element} aria-label=${title}>
    <header><h2>${title}</h2><${IconButton} icon="x" label="Close" onClick=${onClose} /><${QuestionWaits} /></header>
    ${children}
  </dialog>`}function BoardView({board:board2,children}){const holder=useRef(null);useLayoutEffect(()=>holder.current?.append(
board2.canvas),[board2]);return html`<main class="board"><div class="canvas" ref=${holder} />${children}</main>`}var MODES=[["move","Move"],["run","Run"],["charge","Charge"],["push","Push"]];var ADVICE={move:"Choose a lit hex to go t\
here, or a foe to see what can be done to it.",run:"A run reaches any lit hex, and takes the whole round.",charge:"Choos\
e a foe, or any hex, to charge that way.",push:"Choose anyone who is next to this creature, friend or foe, to push."};function Budget({
rows}){return html`<dl class="left" aria-label="Left this round">${rows.map(({label,value})=>html`<div class=${value==="\
0"||value.startsWith("0/")?"spent":""}><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>`}function Orders({creatureOrders:creatureOrders2,
advice,strict}){const[unfolded,setUnfolded]=useState2(false);const{prospects,mode,preview,pinned}=creatureOrders2;const{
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
is nowhere to go this round.":ADVICE[mode])}</p>`}`}import{useEffect as useEffect2,useId,useLayoutEffect as useLayoutEffect3,useRef as useRef3,useState as useState4}from"preact/hooks";import{useEffect,useLayoutEffect as useLayoutEffect2,useRef as useRef2,useState as useState3}from"preact/hooks";var reading=Object.assign(new Observable,{anchor:null});function openRule(anchor){reading.anchor=anchor;reading.changed()}
function RuleButton({rule}){if(!rule)return null;const open=event=>{event.preventDefault();openRule(rule)};const label=`\
Rule: ${rule.replaceAll("-"," ")}`;return html`<button type="button" class="rule" title=${label} aria-label=${label} onClick=${open}><${Icon} name="book-open" /></button>`}
function RulesText({anchor}){const[page,setPage]=useState3(null);const article=useRef2(null);useEffect(()=>{fetch("/rule\
s").then(response=>response.ok?response.text():"").catch(()=>"").then(setPage)},[]);const headings=[...article.current?.
querySelectorAll("h2, h3")??[]];const[,setDrawn]=useState3(false);useLayoutEffect2(()=>{article.current?.querySelector(`\
#${CSS.escape(anchor||"-")}`)?.scrollIntoView();setDrawn(!!page)},[page,anchor]);const follow2=event=>{const address=event.
target.closest("a")?.getAttribute("href");if(!address)return;event.preventDefault();openRule(address.slice(1))};const pick=event=>openRule(
event.currentTarget.value);if(!page)return html`<p class="quiet">${page===null?"Opening…":"The rules could not be fetc\
hed. Is the game still running?"}</p>`;return html`<label class="field">Go to<select onChange=${pick}>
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
text}</span><${RuleButton} rule=${rule&&(note.rule??rule)} /></p>`)}function useAnswer(client2,query,when,pauseMs=0){const[result,setResult]=useState4(null);useEffect2(()=>{let wanted2=true;
const timer=setTimeout(async()=>{const answer=await client2.ask(query);if(wanted2&&answer.ok)setResult(answer.result)},pauseMs);
return()=>{wanted2=false;clearTimeout(timer)}},[client2.status,...when]);return result}function Field({label,value,onSet,fault,wide,...rest2}){const text=String(value??"");const[first]=useState4(text);const input=useRef3(
null);const id=useId();const last=useRef3({text,typed:false});useLayoutEffect3(()=>{if(input.current&&text!==last.current.
text&&!last.current.typed)input.current.value=text;last.current={text,typed:false}});const type=event=>{last.current.typed=
true;onSet(inputOf(event).value)};return html`<label class=${wide?"field wide":"field"}>${label}<input ref=${input} autocomplete="off" ...${rest2} defaultValue=${first} aria-invalid=${!!fault} aria-describedby=${fault&&
id} onInput=${type} /></label>
    ${fault&&html`<p class="fault" id=${id}>${label.replace(/, \S+$/,"")} ${fault}.</p>`}`}var named=words=>words.map(word=>[word,capital(word.replaceAll("_"," "))]);function Fault({fault}){return fault&&html`<div role="alert"><${Notes} notes=${[{text:fault,tone:"bad"}]} /></div>`}var FIRST=["push","push_and_strike","attack","charge","set_spears"];function orderMenuOf({answer}){const place=({action})=>FIRST.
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
var set=open=>Object.assign(sheet,{open}).changed();var showShortcuts=()=>set(true);var hideShortcuts=()=>set(false);function Shortcuts(){
useWatching(sheet);if(!sheet.open)return null;const row=([keys,deed])=>html`<div><dt>${keys.split(" ").map(key=>html`<kbd>${key}</kbd> `)}</dt><dd>${deed}</dd></div>`;
const groups=GROUPS.filter(({role=boot.role})=>role===boot.role);return html`<div class="shortcuts"><${Dialog} title="Keys and theme" onClose=${hideShortcuts}>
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
  </section>`}import{useEffect as useEffect3,useLayoutEffect as useLayoutEffect4,useRef as useRef4,useState as useState5}from"preact/hooks";var STATUS_TEXT={online:"",connecting:"",offline:"Offline: the connection to the game is lost. Reconnecting…","shut ou\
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
dying",icon:"heart-minus"};if(!all.length||!all.every(one=>one.unable))return void 0;const looks=boot.conditions;const shared=all[0].
conditions.filter(name=>looks[name].disables&&all.every(one=>one.conditions.includes(name)));const[condition]=shared.sort(
(a,b)=>looks[a].rank-looks[b].rank);return{condition:condition??"unable to act",icon:looks[condition]?.badge?.[0]??"x"}}
var whoActs=battle2=>battle2.acting?nameOf(battle2,battle2.acting):"";function latestEntry(battle2){const[entry]=battle2.
log;const isCall=entry?.kind==="turn"&&entry.sentence.at(-1)===" to act";if(!isCall)return entry;if(!battle2.acting)return void 0;
return{...entry,sentence:[...entry.sentence.slice(0,-2),{name:whoActs(battle2)}," to act"]}}function Left({battle:battle2,
onNext}){const{units,left}=battle2.progress;if(!units.length||battle2.clock.individual&&units.length<2)return null;const text=left.
length?`${left.length} left`:"all done";if(!onNext||!left.length)return html`<div class="still">${text}</div>`;return html`<button type="button" class="still" data-repeats title="Go to the next who has not acted (J)" aria-keyshortcuts="j" onClick=${onNext}>${text}<${Icon} name="arrow-right" /></button>`}
function Place({battle:battle2,slot,past,onPick,onLead,onNext}){const picks=useRef4(0);const members=membersOf2(battle2,
slot);const hidden=members.length>0&&members.every(one=>one.hidden);const name=nameOf(battle2,slot);const formation=formationOf(
battle2,slot);const mark=markOf(battle2,slot);const face=html`${formation?html`<${Banner} formation=${formation} />`:members.
length?html`<${Portrait} token=${members[0]} />`:html`<i />`}
    <span class="name">${name}</span>
    ${hidden&&html`<${Icon} name="eye-off" />`}
    ${mark&&html`<span class=${mark.condition==="dying"?"mark dying":"mark"} role="img" aria-label=${mark.condition} title=${capital(
mark.condition)}><${Icon} name=${mark.icon} /></span>`}
    ${slot.score!==null&&html`<span class="score">${slot.score}</span>`}`;const pick=()=>formation?onLead?.(formation.id):
onPick?.(members[picks.current++%members.length]);const ofSide=onLead&&!members.length?[...battle2.formations.values()].
filter(one=>one.side===slot.side):[];return html`<li aria-current=${slot.now} data-past=${past||void 0} class=${hidden?"\
lurking":void 0} title=${hidden?`${name} (hidden)`:name} style=${sideStyle(slot.colour)}>
    ${onPick&&members.length?html`<button type="button" onClick=${pick}>${face}</button>`:html`<div>${face}</div>`}
    ${ofSide.map(one=>html`<button type="button" class="standard" title=${one.name} aria-label=${one.name} onClick=${()=>onLead?.(
one.id)}><${Banner} formation=${one} /></button>`)}
    ${slot.now&&html`<${Left} battle=${battle2} onNext=${onNext} />`}
  </li>`}function TurnOrder({battle:battle2,...picking}){const list2=useRef4(null);const[overflows,setOverflows]=useState5(
false);const markEnds=()=>{const strip=list2.current;strip?.toggleAttribute("data-earlier",strip.scrollLeft>1);strip?.toggleAttribute(
"data-later",strip.scrollLeft+strip.clientWidth<strip.scrollWidth-1)};useLayoutEffect4(()=>{const strip=list2.current;if(!strip)
return;const follow2=()=>{setOverflows(strip.scrollWidth>strip.clientWidth);const now2=strip.querySelector('[aria-curren\
t="true"]');if(now2 instanceof HTMLElement)strip.scrollLeft=now2.offsetLeft-(strip.clientWidth-now2.offsetWidth)/4;markEnds()};
const observer=new ResizeObserver(follow2);observer.observe(strip);follow2();return()=>observer.disconnect()},[battle2.clock]);
const now=battle2.clock.order.findIndex(slot=>slot.now);const roll=event=>list2.current?.scrollBy(event.deltaY,0);return html`<ol class="sides" aria-label="Order of play" tabindex=${overflows&&
!picking.onPick?0:void 0} ref=${list2} onWheel=${roll} onScroll=${markEnds}>
    ${battle2.clock.order.map((slot,place)=>html`<${Place} key=${slot.who[0]??slot.side} battle=${battle2} slot=${slot} past=${place<
now} ...${picking} />`)}
  </ol>`}function useLasting(so,ms){const[lasted,setLasted]=useState5(false);useEffect3(()=>{setLasted(false);const timer=setTimeout(
()=>setLasted(so),ms);return()=>clearTimeout(timer)},[so]);return so&&lasted}function Notices({client:client2}){const trouble=STATUS_TEXT[client2.
status];const long=useLasting(client2.status==="offline",LONG_OUTAGE_MS);return html`<div class="notices" role="alert">
    ${trouble&&html`<p class="trouble"><${Icon} name="wifi-off" />${trouble}</p>`}
    ${long&&boot.role!=="gm"&&html`<p><${Icon} name="qr-code" />${IF_MOVED[boot.role]}</p>`}
    ${client2.toast&&html`<p class="toast"><${Icon} name="triangle-alert" />${client2.toast}</p>`}
  </div>`}var LISTED_FIRST="dead left dying down stable bound pinned incapacitated hanging staggered".split(" ");var placeOf2=name=>LISTED_FIRST.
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
tokens.values()].filter(({holds})=>holds?.some(({by})=>by===token.id));const said=(lead,others,controlWith)=>{const names=others.
some(controlWith)?others.map(other=>`${other.name} (${controlWith(other)})`):byKind(others).map(nameOfBand);return others.
length>0&&html`<span>${lead} <b>${names.join(", ")}</b></span>`};const control=(holder,victim)=>victim.holds?.find(({by})=>by===
holder.id)?.control??0;return holders.length+held.length>0&&html`<p class="figures">${said("Held by",holders,other=>control(
other,token))}${said("Holds",held,other=>control(token,other))}</p>`}var COMPASS=["east","south-east","south","south-west","west","north-west","north","north-east"];var compass=angle=>COMPASS.
at(Math.round(angle/(Math.PI/4))%COMPASS.length)??"";var sentences=(...parts)=>parts.flatMap(part=>part?capital(part.replaceAll(
" · ",", ")).replace(/[^.!?…]$/,"$&."):[]).join(" ");function hurtOf({hp,health,conditions}){if(hp!==void 0||health>=
1||conditions.includes("down"))return"";return health>.5?"hurt":"badly hurt"}function creatureInWords(battle2,token){const[
mount2,formation]=[battle2.tokens.get(token.rides??""),battle2.formations.get(token.formation??"")];const parts=[token.name,
token.side,mount2&&`on ${mount2.name}`,formation&&`in ${formation.name}`,hurtOf(token),stateOf(token),...(token.notes??[]).
map(({text})=>text)];return parts.filter(Boolean).join(", ")}function doorInWords(battle2,door){const{open,burst,locked,
barred,secret,gate}=door;const leaves=new Set(edgesOf(battle2,door).map(({between:between2})=>edgeKey(between2)));const held=battle2.
present.some(({holds_door})=>holds_door&&leaves.has(edgeKey(holds_door)));const states=[burst?"burst":open&&"open",locked&&
"locked",barred&&"barred",held&&"held"];return`${states.filter(Boolean).join(", ")||"shut"} ${secret?"secret ":""}${gate??
"door"}`}function sideInWords(battle2,layout2,hex,side){const beyond=step(hex,side);const edge2=battle2.edges.get(edgeKey(
[hex,beyond]));if(edge2)return edge2.kind==="door"?doorInWords(battle2,edge2):edge2.kind;if(layout2.contains(beyond)&&(battle2.
isDark(hex)||battle2.isDark(beyond)))return battle2.isDark(hex)?null:"fog";const[here,there]=[hex,beyond].map(one=>battle2.
grounds.get(hexKey(one))?.elevation_ft??0);if(!layout2.contains(beyond)||Math.abs(there-here)<=(battle2.setting?.step_ft??
0))return null;return`${Math.abs(there-here)} foot ${there<here?"drop":"cliff"}`}function wayFrom(layout2,hex,{at,name}){
const far=hexesBetween(at,hex);const[from,to]=[layout2.centre(at),layout2.centre(hex)];return distance(from,to)>0&&`${far}\
 ${far>1?"hexes":"hex"} ${compass(bearing(from,to))} of ${name}`}function hexInWords(battle2,layout2,hex,{from,side}){const{
elevation_ft:feet=0,solid,water,difficult,surface,label}=battle2.grounds.get(hexKey(hex))??{};const ground=[battle2.fog?.
covers(hex)&&"under fog",solid&&(difficult?"a tree":surface==="wood"&&!water?"a counter":"solid rock"),water&&"deep wate\
r",difficult&&!solid&&"difficult ground",feet&&`${Math.abs(feet)} feet ${feet<0?"down":"up"}`].filter(Boolean);const here=battle2.
creaturesAt(hex).map(token=>creatureInWords(battle2,token));const sides=new Map;for(const way of SIX){const what=sideInWords(
battle2,layout2,hex,way);if(what)sides.set(what,[...sides.get(what)??[],compass(layout2.angle(way))])}return sentences(side!==
void 0&&`${compass(layout2.angle(side))} side: ${sideInWords(battle2,layout2,hex,side)??"open"}`,...here,ground.join(", ")||
!here.length&&"empty",label&&`${label.secret?"secret ":""}label: ${label.text}`,from&&wayFrom(layout2,hex,from),...[...sides].
map(([what,ways])=>`${what} to the ${ways.join(", ")}`),`hex ${hex.join(", ")}`)}function previewInWords({title,refusal,
odds,fates=[],after,notes,verb,quick},pinned){if(refusal)return sentences(title,refusal);return sentences(title,odds&&(odds.
band?`${odds.band} ${odds.needs}`:`${odds.percent}%, ${odds.needs}`),fates.map(({label,percent,band})=>`${label} ${band??
`${percent}%`}`).join(", "),...after.map(({label,value})=>`${label}: ${value}`),...notes.filter(({planned})=>!planned).map(
({text})=>text),pinned&&!quick&&`Enter: ${verb}`)}var menuInWords=menu=>menu.length>1?`Keys: ${menu.slice(0,9).map(({label},place)=>`${place+
1}, ${label}`).join("; ")}.`:"";var entryInWords=({sentence,summary})=>sentences(sentence.map(part=>typeof part==="strin\
g"?part:part.name).join(""),summary);function promptInWords({title,waiting_for,rolls,offers}){const isOwn=({owner})=>boot.
role!=="gm"||!owner;const[offer,...more]=offers.filter(isOwn);if(offer)return sentences(title,offer.label,more.length&&`\
and ${more.length} more`,"Tab goes to the choices");return sentences(title,rolls.some(isOwn)?"type the dice":waiting_for)}var PAUSE_MS={hex:150,other:400};var RESULTS_KEPT=5;function liveRegion(parent,name){const region=document.createElement(
"div");region.setAttribute("aria-live","polite");region.dataset.tells=name;return parent.appendChild(region)}var Announcer=class{#root=document.
body.appendChild(Object.assign(document.createElement("div"),{className:"spoken"})).attachShadow({mode:"closed"});#results=liveRegion(
this.#root,"results");constructor(board2,router2,cursor2){const{creatureOrders:creatureOrders2,formationOrders:formationOrders2}=router2;
const{client:client2}=creatureOrders2;const{battle:battle2}=client2;const hex=()=>{if(!cursor2.hex)return"";const how={from:creatureOrders2.
token,side:cursor2.onSides?cursor2.side:void 0};return sentences(cursor2.dragging&&"dragging",hexInWords(battle2,board2.
layout,cursor2.hex,how))};this.follow("hex",[cursor2],hex,PAUSE_MS.hex);let[selected,told]=["",""];this.follow("selectio\
n",[creatureOrders2,formationOrders2],()=>{const[{token,mode},{formation}]=[creatureOrders2,formationOrders2];const now=`${router2.
active.selected} ${mode}`;if(now===selected)return told;const who=token?creatureInWords(battle2,token):formation&&[formation.
name,formationState(formation)].filter(Boolean).join(", ");[selected,told]=[now,sentences(who&&`selected: ${who}`,token&&
mode!=="move"&&`aiming to ${mode}`)];return told});this.follow("preview",[creatureOrders2,formationOrders2],()=>{const{preview,
pinned}=router2.active;if(!preview||!(pinned||cursor2.hex))return"";return sentences(router2.active.superseded&&"The fie\
ld has changed",previewInWords(preview,pinned))});this.follow("menu",[creatureOrders2,formationOrders2],()=>cursor2.hex?
menuInWords(menuOf(router2)):"");this.follow("prompt",[client2],()=>client2.prompt?promptInWords(client2.prompt):"");this.
follow("ending",[battle2],()=>battle2.clock.ending?endingInWords(battle2.clock.ending):"");let acting="";battle2.onNews(
({whole,patch:{entry,undone}})=>{const turn=battle2.acting?`${whoActs(battle2)} to act`:"";const news=entry?entryInWords(
entry):undone?"Undone.":"";if(!whole)this.announce(sentences(news,turn!==acting&&!news.includes(whoActs(battle2))&&turn));
acting=turn})}announce(text){if(!text)return;this.#results.append(Object.assign(document.createElement("p"),{textContent:text}));
if(this.#results.childElementCount>RESULTS_KEPT)this.#results.firstElementChild?.remove()}follow(name,subjects,words,pause=PAUSE_MS.
other){const region=liveRegion(this.#root,name);region.setAttribute("aria-atomic","true");let timer=0;const tell=()=>{const text=words();
if(text!==region.textContent)region.textContent=text};for(const subject of subjects)subject.watch(()=>{clearTimeout(timer);
timer=setTimeout(tell,pause)})}followPingsAndRulers(pingsAndRulers){let timer=0;pingsAndRulers.watch(()=>{clearTimeout(timer);
timer=setTimeout(()=>this.announce(pingsAndRulers.told),PAUSE_MS.other)})}};var THINNEST=3;var COLOUR="#7df3ff";var Cursor=class extends Observable{hex=null;side=0;#holder=null;#board;#router;constructor(board2,router2){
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
const{layout:layout2}=this.#board;const centre=layout2.centre(hex);const point2=this.onSides?toward(centre,layout2.angle(
this.side)+.35,.8):centre;return{hex,point:point2,touch:false,keyed:true}}#start(){const{layout:layout2,camera,battle:battle2}=this.#board;
const acting=battle2.present.filter(one=>battle2.actsNow(one)).map(({at})=>at);const own=this.#router.hexes.filter(hex=>layout2.
contains(hex));if(this.#router.creatureOrders.token&&own.length)return own[0];const hexes=[own,acting,layout2.hexesIn(camera.
view)].find(some=>some.length)??[[0,0]];return layout2.nearest(hexes,middle(layout2.centres(hexes)))}#put(hex){this.hex=
hex;this.#board.reveal([hex],2.4);this.#board.redraw();this.changed();return hex}show(){return this.hex??this.#put(this.#start())}hide(){
if(!this.hex)return;this.letGo();this.hex=null;this.#board.redraw();this.changed()}goTo(hex){this.#put(hex);this.#board.
canvas.focus({preventScroll:true});if(this.dragging)this.#board.tool?.drag?.(this.#spot(hex));else this.#board.hover(this.#spot(
hex))}move(x,y){const{layout:layout2}=this.#board;const from=this.show();const[q,r]=from;const lean2=(layout2.pointy?r:q)&
1?-.1:.1;const[across,down]=layout2.pointy?[x||lean2,y]:[x,y||lean2];const fit2=way2=>Math.cos(layout2.angle(way2)-Math.
atan2(down,across));const way=SIX.reduce((a,b)=>fit2(b)>fit2(a)?b:a);this.goTo(layout2.contains(step(from,way))?step(from,
way):from)}jump(foes,by){const{battle:battle2,layout:layout2}=this.#board;const{creatureOrders:creatureOrders2,formationOrders:formationOrders2}=this.#router;
const side=(creatureOrders2.token??formationOrders2.formation??battle2.acting)?.side??battle2.setting?.party;const from=layout2.
centre(creatureOrders2.selected||formationOrders2.selected?this.#start():[0,0]);const far=one=>one===creatureOrders2.token?
-1:distance(layout2.centre(one.at),from);const all=[...battle2.tokens.values()].filter(one=>one.side!==side===foes&&!one.
conditions.includes("dead")&&battle2.creaturesAt(one.at).includes(one));const stops=[...new Map(all.sort((a,b)=>far(a)-far(
b)).map(({at})=>[`${at}`,at])).values()];const place=stops.findIndex(at=>`${at}`===`${this.hex}`);this.goTo(stops.at(place<
0?Math.min(0,by):(place+by)%stops.length)??this.show())}turn(by){if(!this.onSides)return;this.side=(this.side+by+6)%6;this.
goTo(this.show())}pick(){if(!this.hex)return this.goTo(this.show());const[{tool},spot,{dragging}]=[this.#board,this.#spot(
this.hex),this];this.#holder=null;if(dragging)tool?.drop?.(spot);else tool?.tap?.(spot);this.changed()}grab(){if(this.dragging)
return this.pick();const hex=this.show();const{tool}=this.#board;this.#holder=tool?.grab?.(this.#spot(hex))?tool:null;this.
goTo(hex)}letGo(){if(!this.dragging)return false;this.#holder=null;this.#board.tool?.cancel?.();this.changed();return true}toolChanged(){
this.#holder=null;if(this.hex)this.goTo(this.hex)}ping(){this.#board.ping(this.#spot(this.show()))}#draw(stage){if(!this.
hex)return;const{pen,layout:layout2,camera}=stage;const brackets=new Path2D;const arm=this.dragging?.5:.28;layout2.corners.
forEach((corner,index)=>{const[before,after]=[5,1].map(turn=>between(corner,layout2.corners[(index+turn)%6],arm));line([
before,corner,after],brackets)});const width=Math.max(.14,THINNEST/camera.scale);stage.inField(layout2.centre(this.hex),
Math.max(1.06,12/camera.scale));stroke(pen,brackets,INK,width*1.9);stroke(pen,brackets,this.dragging?GOLD:COLOUR,width)}};var PAN=90;var WAYS=[["arrowleft",4,-1,0],["arrowright",6,1,0],["arrowup",8,0,-1],["arrowdown",2,0,1],["home",7,-1,-1],[
"pageup",9,1,-1],["end",1,-1,1],["pagedown",3,1,1]];var REPEATING=/^(Shift\+|Mod\+)*(arrow.*|home|end|page.*|[-+=,.ncyz])$/;
var extraKeys=new Set;function useKeys(keys){useLayoutEffect5(()=>{extraKeys.add(keys);return()=>extraKeys.delete(keys)})}
function zoomBy(board2,factor){board2.steer(()=>board2.camera.zoom(factor))}function nameOf2({key="",code,shiftKey,ctrlKey,
metaKey}){const name=WAYS.find(([,digit])=>code===`Numpad${digit}`)?.[0]??(key===" "?"space":key.toLowerCase());return`${ctrlKey||
metaKey?"Mod+":""}${shiftKey&&/^[a-z]/.test(name)?"Shift+":""}${name}`}function isTheirs(key,target){if(target.matches("\
input:not([type=range], [type=checkbox]), select, textarea"))return true;if(key==="enter")return target.matches("button:\
focus-visible, summary, a");if(key==="space")return target.matches("button:focus-visible, summary, input");return WAYS.some(
([way])=>key.endsWith(way))&&target.matches("[type=range], [tabindex]:not(canvas):focus-visible")}function usualKeys(board2,router2,cursor2){
const keys={space:()=>cursor2.pick(),"Shift+space":()=>cursor2.grab(),enter:()=>board2.tool===router2&&router2.active.pinned?
router2.confirm():cursor2.hex&&cursor2.pick(),escape:()=>board2.tool?.cancel?.(),n:()=>cursor2.jump(true,1),"Shift+n":()=>cursor2.
jump(true,-1),c:()=>cursor2.jump(false,1),"Shift+c":()=>cursor2.jump(false,-1),",":()=>cursor2.turn(1),".":()=>cursor2.turn(
-1),x:()=>cursor2.ping(),e:()=>router2.creatureOrders.client.order({do:"next_turn"}),r:()=>openRule(""),"?":showShortcuts,
"+":()=>zoomBy(board2,1.25),"=":()=>zoomBy(board2,1.25),"-":()=>zoomBy(board2,.8),0:()=>board2.goHome()};for(const[key,,
x,y]of WAYS){keys[key]=()=>cursor2.move(x,y);keys[`Shift+${key}`]=()=>board2.steer(()=>board2.camera.pan(-x*PAN,-y*PAN))}
for(let place=0;place<9;place++)keys[place+1]=()=>choose(router2,place);return keys}function keepFocus({canvas}){canvas.
tabIndex=0;canvas.setAttribute("role","application");canvas.setAttribute("aria-description","The arrow keys move the cur\
sor. Question mark lists the keys.");addEventListener("click",({detail,target})=>{const pressed=target.closest("button, \
summary");if(detail&&pressed instanceof HTMLElement&&!pressed.closest("dialog"))pressed.blur()});canvas.addEventListener(
"pointerdown",()=>document.activeElement?.blur());let worked=null;addEventListener("keydown",({target})=>worked=target,true);
addEventListener("pointerdown",()=>worked=null,true);new MutationObserver(()=>{if(worked&&!worked.isConnected&&document.
activeElement===document.body)canvas.focus({preventScroll:true})}).observe(document.body,{childList:true,subtree:true})}
function listenForKeys(board2,router2,own={}){const cursor2=new Cursor(board2,router2);const usual=usualKeys(board2,router2,
cursor2);keepFocus(board2);addEventListener("keydown",event=>{const[key,target]=[nameOf2(event),event.target];if(event.altKey||
event.defaultPrevented||document.querySelector("dialog[open]"))return;if(!board2.canvas.isConnected||board2.canvas.closest(
"[inert]"))return;if(isTheirs(key,target)){if(key==="escape")board2.canvas.focus();return}const more=Object.assign({},own,
...extraKeys);const name=key in more||key in usual?key:key.replace(/^Shift\+(?=.$)/,"");if(!(name in more||name in usual))
return;event.preventDefault();if(event.repeat&&!REPEATING.test(name))return;const{tool}=board2;if(cursor2.dragging&&name===
"enter")cursor2.pick();else if(name==="escape"&&cursor2.letGo())return board2.redraw();else if(!more[name]||more[name]()===
false)usual[name]?.();if(tool!==board2.tool)cursor2.toolChanged();board2.redraw()});return{cursor:cursor2,announcer:new Announcer(
board2,router2,cursor2)}}import{io}from"socket.io-client";var TICK_MS=125;var TICKS={between:3,silence:4,knock:12,echo:4,loading:80,blindConnect:32,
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
whether that went through."}}}ask(query){return this.#send("ask",query)}signal(signal){return this.#send("signal",signal)}request(request){
return this.#send("house",request)}askLibrary(request){this.#libraryRequests++;return this.#send("library",request).finally(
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
set(`seat ${boot.table}`,this.#token??"");this.changed()}async arrangeSeat(request){const answer=await this.#send("seat",
request);if(answer.ok&&answer.result)this.#setSeat(answer.result);return this.report(answer)}async loadOlderLog(){const{
id,log}=this.battle;const answer=await this.ask({ask:"log",before:log.at(-1)?.id??Number.MAX_SAFE_INTEGER});if(answer.ok&&
id===this.battle.id)this.battle.addOlderLog(answer.result)}report(answer){this.say(answer.ok?null:answer.error);return answer.
ok}say(sentence){clearTimeout(this.#toastTimer);if(sentence)this.#toastTimer=setTimeout(()=>this.say(null),TOAST_MS);this.
toast=sentence;this.changed()}};var formationsOf=({seat,battle:battle2})=>(seat?.formations??[]).flatMap(id=>battle2.formations.get(id)??[]);var isUp=({
battle:battle2},id)=>membersOf(battle2,id).some(token=>battle2.actsNow(token));var creaturesOf=({seat,battle:battle2})=>(seat?.
creatures??[]).flatMap(id=>battle2.tokens.get(id)??[]).filter(token=>!battle2.riderOf(token));var hasTurn=client2=>creaturesOf(
client2).some(token=>client2.battle.actsNow(token))||formationsOf(client2).some(({id})=>isUp(client2,id));function holdings(client2){
const{id:battle2,clock}=client2.battle;const fallen=token=>Number(!takesTurns(client2.battle,token));const creatures=creaturesOf(
client2).sort((a,b)=>fallen(a)-fallen(b));return{battle:battle2,clock,creatures:creatures.map(({id})=>id),formations:formationsOf(
client2).map(({id})=>id)}}function followSeat(client2,router2,moved){const{creatureOrders:creatureOrders2,formationOrders:formationOrders2}=router2;
let was=holdings(client2);client2.watch(()=>{const[now,before]=[holdings(client2),router2.active.selected];const{creatures,
formations,clock}=now;const given={creature:creatures.find(id=>!was.creatures.includes(id)),formation:formations.find(id=>!was.
formations.includes(id))};const holds=formations.includes(formationOrders2.selected??"")||creatureOrders2.token&&creatureOrders2.
mayCommand(creatureOrders2.token);const afresh=clock!==was.clock||given.creature||given.formation||!holds;const acting=afresh&&
clock.individual?client2.battle.acting:void 0;const up=creatures.filter(id=>acting?.who.includes(id));const lead=id=>router2.
lead(id,isUp(client2,id));const another=now.battle!==was.battle;was=now;if(acting?.formation&&formations.includes(acting.
formation))lead(acting.formation);else if(up.length)creatureOrders2.select(up.find(id=>id===before)??up[0]);else if(given.
creature)creatureOrders2.select(given.creature);else if(given.formation)lead(given.formation);else if(holds)return;else if(creatures.
length)creatureOrders2.select(creatures[0]);else if(formations.length)lead(formations[0]);else if(before||another)router2.
clear();if(before!==router2.active.selected)moved()})}var HOLD_MS2=1e3;var ConfirmGuard=class extends Observable{#justChanged=false;#timer=0;#pressing=false;#router;constructor(router2){
super();this.#router=router2;for(const orders of[router2.creatureOrders,router2.formationOrders]){orders.mayConfirm=()=>!this.
why;this.watchOdds(orders)}addEventListener("pointerdown",()=>this.#press(true),true);for(const event of["pointerup","po\
intercancel"])addEventListener(event,()=>this.#press(false),true)}watchOdds(query){let known=null;query.watch(()=>{const news=query.
superseded!==known;known=query.superseded;if(news)this.#setJustChanged(!!known&&!!("preview"in query?query.preview:query.
answer))})}get justChanged(){return this.#justChanged}get ourTurn(){const[{client:client2,token},{formation}]=[this.#router.
creatureOrders,this.#router.formationOrders];return token?client2.battle.actsNow(token):!!formation&&isUp(client2,formation.
id)}get why(){const{client:client2,preview}=this.#router.active;const anyTime=preview?.command?.do==="release"||preview?.
command?.what==="reaction";if(client2.house.paused)return"The game is paused";if(client2.prompt)return client2.prompt.waiting_for;
if(!this.ourTurn&&!anyTime)return"Wait for your turn";return this.#justChanged?"Look again":void 0}#press(down){this.#pressing=
down;if(!down&&this.#justChanged&&!this.#timer)this.#setJustChanged(true)}#setJustChanged(justChanged){clearTimeout(this.#timer);
const calm=()=>{this.#timer=0;if(!this.#pressing)this.#setJustChanged(false)};[this.#justChanged,this.#timer]=[justChanged,
justChanged?setTimeout(calm,HOLD_MS2):0];this.changed()}};var FileFocus=class{opened=null;#pointed=null;#orders;constructor(orders){this.#orders=orders}get client(){return this.#orders.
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
this.intent&&this.selected;){asked=this.#generation;const{intent,selected}=this;const same=this.pinned&&sameHex(intent.at,
this.#answered?.at)&&intent.target===this.#answered?.target;const kept=same&&this.preview?.target&&!this.preview.refusal?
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
const plain=this.preview?.quick&&sameHex(hex,this.intent?.at)&&!this.client.battle.bodiesAt(hex).length;if(plain&&!touch&&
!wasPinned)await this.confirm()}grab({hex}){const token=this.#isOwn(hex)?this.token:this.client.battle.creaturesAt(hex).
find(this.mayCommand);if(!token)return false;this.select(token.id);this.#unaim();return true}drag({hex}){if(sameHex(hex,
this.token?.at))this.#unaim();else if(!sameHex(hex,this.intent?.at))this.#aim({at:hex})}drop(spot){if(this.intent)this.#settle(
spot)}cancel(){if(this.pinned)this.#unaim();else if(this.mode!=="move")this.setMode("move");else if(this.selectsFreely)this.
select(null);else this.#unaim()}};var CoalescedTask=class{running=null;superseded=false;#work;#done;constructor(work,done=()=>{}){this.#work=work;this.#done=
done}run(){this.superseded=true;this.running??=this.#runUntilCurrent()}async#runUntilCurrent(){await null;while(this.superseded){
this.superseded=false;await this.#work()}this.running=null;this.#done()}};var LiveQuery=class extends Observable{answer=null;superseded=null;mayConfirm=()=>true;fault=null;sending=false;#asking=new CoalescedTask(
()=>this.#askOnce(),()=>{this.#edited=false});#edited=false;#generation=0;constructor(client2){super();this.client=client2;
client2.battle.onNews(()=>this.#asking.run());client2.onOnline(()=>this.#asking.run())}question(){return null}async ask(){
const question=this.question();return question&&this.client.ask(question)}refresh(){[this.#edited,this.superseded]=[true,
null];this.#asking.run();this.changed()}forget(){this.#generation++;[this.answer,this.fault]=[null,null];this.refresh()}async#askOnce(){
const generation=this.#generation;const reply=await this.ask();if(!reply||generation!==this.#generation)return;if(!this.#edited&&
reply.ok&&reply.result?.digest!==this.answer?.digest)this.superseded=this.answer;[this.answer,this.fault]=reply.ok?[reply.
result,null]:[null,reply.error];this.changed()}async send(typed2=false){if(this.sending||!this.mayConfirm())return false;
this.sending=true;this.changed();if(this.#edited)await this.#asking.running;const{command,digest}=this.answer??{};const done=!!command&&
await this.carryOut(command,digest,typed2);this.sending=false;if(!done&&command)this.#asking.run();this.changed();return done}carryOut(command,digest,typed2){
return this.client.order(command,digest,typed2)}};var FormationOrders=class extends LiveQuery{selected=null;intent=null;files=new FileFocus(this);#pointed=null;#idle=true;#lastPushes=new Map;#board;#creatureOrders;constructor(board2,creatureOrders2){
super(creatureOrders2.client);this.#board=board2;this.#creatureOrders=creatureOrders2}get formation(){return this.client.
battle.formations.get(this.selected??"")}get preview(){return this.#aiming&&!this.#idle?this.answer:null}get#aiming(){return!!(this.
intent||this.#pointed)}get suggesting(){return!!this.intent&&!this.intent.at&&!this.intent.action}get pinned(){return!!this.
intent&&!this.#pointed}question(){if(!this.formation)return null;const{action,amount,...rest2}=this.#pointed?this.#planFor(
this.#pointed):this.intent??{};const share=this.#aiming&&this.#creatureOrders.sharing;return{ask:"order",formation:this.
selected,order:action,prefer:this.#lastPushes.get(this.formation.id),hexes:amount,share,...rest2}}async ask(){const idle=!this.#aiming;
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
selected&&!this.formationOrders.intent&&this.creatureOrders.selectsFreely)this.lead(null);else this.active.cancel()}};import{useEffect as useEffect4,useLayoutEffect as useLayoutEffect6,useRef as useRef5,useState as useState6}from"preact/hooks";var typed={prompt:"",faces:new Map};var textsOf=({key,count})=>typed.faces.get(key)??Array.from({length:count},()=>"");var isFace=(text,sides)=>/^\d+$/.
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
role!=="gm"?"The game is paused":void 0}function Rolls({rolls,reply,online,held}){const[{finished,empty},setState]=useState6(
{finished:false,empty:false});const form=useRef5(null);const focusOn=selector=>form.current?.querySelector(selector)?.focus();
const own=rolls.filter(roll=>!othersOwner(roll));useEffect4(()=>{if(!form.current?.querySelector("input:focus"))focusOn(
".own input:placeholder-shown")},[own.map(roll=>roll.key).join(),online]);useLayoutEffect6(()=>{if(finished)focusOn("[ar\
ia-invalid=true]")},[finished]);const send=rollTheRest=>{const filled=rolls.filter(roll=>textsOf(roll).some(Boolean));const refused=filled.
some(roll=>faultOf(roll,true));const rest2=rollTheRest?(own.length?own:rolls).filter(roll=>!filled.includes(roll)):[];const nothing=!filled.
length&&!rest2.length;setState({finished:refused,empty:nothing});if(refused||nothing)return focusOn(refused?"[aria-inval\
id=true]":"input");const faces=Object.fromEntries(filled.map(roll=>[roll.key,textsOf(roll).map(Number)]));reply({faces,roll:rest2.
map(roll=>roll.key)})};const type=roll=>(place,text)=>{typed.faces.set(roll.key,textsOf(roll).map((old,at)=>at===place?text:
old));setState({finished:false,empty:false})};return html`<form ref=${form} onSubmit=${()=>send(false)}>
    <ul class="rolls">${[...own,...rolls.filter(othersOwner)].map(roll=>html`<${Roll} key=${roll.key} roll=${roll} finished=${finished} onType=${type(
roll)} />`)}</ul>
    <${Fault} fault=${empty?"Type what the dice show, or choose Roll for me.":null} />
    <footer>
      <button type="submit" class="primary" disabled=${!!held}>${held??"Enter"}</button>
      ${!held&&html`<button type="button" onClick=${()=>send(true)}><${Icon} name="dices" />Roll for me</button>`}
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
        ${blows.map(({target,label,percent,band,detail})=>html`<button type="button" class="blow${offers.length>1?"":" p\
rimary"}${band?" rough":""}" disabled=${!!held} onClick=${choose2(target)}><span>${label}<small>${detail}</small></span><b>${chanceText(
{percent,band})}</b></button>`)}
        <button type="button" disabled=${!!held} onClick=${choose2(null)}>Decline</button>
      </div>
    </li>`};return html`<ul class="offers">${lots.map(line3)}</ul>
    ${held&&html`<p class="quiet">${held}.</p>`}
    ${lots.length>1&&!held&&html`<footer>
      <button type="button" class="primary" onClick=${all(offer=>offer.blows[0].target)}>All strike ${struck.size>2?"":[
...struck].join(" and ")}</button>
      <button type="button" onClick=${all(()=>null)}>All decline</button>
    </footer>`}`}function OpenPrompt({client:client2,prompt:{id,title,waiting_for,so_far,rolls,offers}}){const[fault,setFault]=useState6(
null);const sending=useRef5(false);const reply=async answer=>{if(sending.current)return;sending.current=true;const heard=await client2.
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
prompt!==prompt.id)typed={prompt:prompt.id,faces:new Map};return html`<${OpenPrompt} key=${prompt.id} client=${client2} prompt=${prompt} />`}function closeDialogsOnBack(router2,plan){const previews=()=>plan.subject||router2.active.pinned?1:0;const entries=()=>history.
state?.dialogs??0;let before=entries();const addEntries=()=>{while(entries()<previews()+openDialogs.count)history.pushState(
{dialogs:entries()+1},"");before=entries()};addEventListener("popstate",()=>{const back=entries()<before;before=entries();
if(back&&openDialogs.count)openDialogs.close(Math.max(0,Math.min(before-previews(),openDialogs.count-1)));else if(back&&
plan.subject)plan.close();else if(back&&previews())router2.active.cancel();else if(back)history.go(-before-1)});for(const one of[
openDialogs,router2.creatureOrders,router2.formationOrders,plan])one.watch(()=>queueMicrotask(addEntries))}function closeDialogsWhenAsked(client2){
let known=[];client2.watch(()=>{const{prompt}=client2;const questions=prompt?[...prompt.rolls,...prompt.offers].map(({key})=>`${prompt.
id} ${key}`):[];const fresh=questions.some(one=>!known.includes(one));known=questions;openDialogs.setAsked(questions.length>
0);if(fresh)openDialogs.close()})}var LEGIBLE_SCALE=14;var MAX_EDGES=4;var VERBS={strike:"strikes",shoot:"shoots",shove:"shoves",charge:"charges",grapple:"\
grapples"};var flows=new WeakMap;function flowOf(layout2,parts){const steps=new Map;for(const{path}of parts){for(let index=1;index<
path.length;index++){const ends=path.slice(index-1,index+1);steps.set(`${ends}`,{ends,takers:1+(steps.get(`${ends}`)?.takers??
0)})}}const byWidth=new Map;for(const{ends,takers}of steps.values()){const width=Math.min(.5,.07*Math.round(Math.sqrt(takers)));
byWidth.set(width,line(layout2.centres(ends),byWidth.get(width)))}return byWidth}function bodyAfter(battle2,{who,path,facing}){
const token=battle2.tokens.get(who);const body=token&&battle2.bodyOf(token);return body&&path.length?{...body,at:path[path.
length-1],facing}:body}function figureOf({battle:battle2,layout:layout2},part){const body=bodyAfter(battle2,part);if(!body)
return null;const[{offset,spine,radius},head]=[shapeOf(layout2,body),layout2.centre(body.at)];return{body,head,centre:{x:head.
x+offset.x,y:head.y+offset.y},spine,radius}}function drawPlanBelow(stage,plan){const{pen,layout:layout2,battle:battle2}=stage;
const flow=flows.get(plan)??flowOf(layout2,plan.parts);flows.set(plan,flow);const colour=paleSideColour(battle2.tokens.get(
plan.parts[0]?.who)?.colour??0);stage.inField();pen.globalAlpha=.6;for(const[width,path]of flow)stroke(pen,path,colour,width);
pen.globalAlpha=1}function drawPointing({pen},from,tip2,colour,width,dashes){const[angle,barb]=[bearing(from,tip2),.2+1.7*
width];const shaft=line([from,toward(tip2,angle,-.7*barb)]);const head=line([tip2,toward(tip2,angle+2.6,barb),toward(tip2,
angle-2.6,barb),tip2]);stroke(pen,shaft,"rgb(21 24 28 / 0.7)",width+.08,dashes);stroke(pen,head,INK,.08);stroke(pen,shaft,
colour,width,dashes);fill(pen,head,colour)}function drawAim(stage,from,{how,at},lit){const goal=stage.layout.centre(at);
if(distance(from,goal)<1)return;const angle=bearing(from,goal);const[start,tip2]=[toward(from,angle,.6),toward(goal,angle,
-.5)];if(how==="shoot")drawPointing(stage,start,tip2,"#fff",lit?.1:.04,[.2,.3]);else drawPointing(stage,start,tip2,how===
"strike"||how==="grapple"?"#fff":AMBER,.12)}function spareFigure({labels},{x,y}){labels.spare({left:x-.5,top:y-.2,right:x+
.5,bottom:y+.2})}function drawPlate2({pen},at,colour){stroke(pen,line([-.28,.28].map(far=>toward(at,0,far))),colour,.54)}
function drawPart(stage,{who,path,aims,kept},{body,centre,spine,radius},edge2){const{pen,battle:battle2,camera}=stage;const aim=aims.
find(({percent})=>percent!==0)??aims[0];const hexes=footprintHexes(body);const alone=path.length>0&&!hexes.some(hex=>battle2.
bodiesAt(hex).length);const legible2=camera.scale>=LEGIBLE_SCALE;stage.inField(centre);if(path.length){for(const hex of hexes)
stage.busy.add(hexKey(hex));const shape=outline(spine,alone?radius-.05:radius+.12);if(alone)fill(pen,shape,`${darkSideColour(
body.colour)}d0`);stroke(pen,shape,edge2??paleSideColour(body.colour),edge2?.13:.06,edge2?[]:[.14,.14])}if(kept){fill(pen,
outline(spine,radius),"rgb(21 24 28 / 0.55)");drawIcon(pen,"grab",{x:0,y:0},.9,SKY,0,true)}else if(aim?.percent!==void 0&&
legible2){const spot={x:0,y:alone?0:.42};spareFigure(stage,{x:centre.x,y:centre.y+spot.y});if(!alone)drawPlate2(stage,spot,
INK);if(aim.band)drawPie(pen,aim.percent,spot,alone?.32:.2,"#fff");else drawText(pen,`${Math.round(aim.percent)}%`,spot,
alone?.48:.42,"#fff")}else if(alone&&legible2){const icon=iconOf(battle2.tokens.get(who)??body);if(icon)drawIcon(pen,icon,
{x:0,y:0},.8,"rgb(255 255 255 / 0.4)")}}function drawStandingOrders(stage,parts){const{pen,layout:layout2,battle:battle2}=stage;
const goals=new Map;for(const{who,target,toward:place,kept}of parts){const[goal,token]=[battle2.tokens.get(target??"")?.
at??place,battle2.tokens.get(who)];if(!goal||!token||kept)continue;if(!goals.get(hexKey(goal))?.bound.push(token.at))goals.
set(hexKey(goal),{goal,bound:[token.at]})}stage.inField();for(const{goal,bound}of goals.values()){const[from,to]=[middle(
layout2.centres(bound)),layout2.centre(goal)];stroke(pen,disc(to,.95),INK,.22);stroke(pen,disc(to,.95),SKY,.12);if(distance(
from,to)>3)drawPointing(stage,from,toward(to,bearing(from,to),-1.1),SKY,.13,[.01,.4])}}function lossText({hp,stun,down,edge:edge2}){
const said=[hp&&`−${hp} hp`,stun&&`${stun} stun or control`,down&&`${down}% down`,edge2&&`${edge2}% over the edge`];return said.
filter(Boolean).join(" · ")}function partText({tokens},{who,path,aims,idle,kept}){const deeds=aims.map(aim=>{const deed=aim.
how==="door"?"tries the door":`${VERBS[aim.how]} ${tokens.get(aim.target??"")?.name??""}`;return aim.percent===void 0?deed:
`${deed} (${chanceText(aim)})`});const otherwise=kept?"is kept back":path.length?"moves":idle||"stands ready";return`${tokens.
get(who)?.name} ${[...new Set(deeds)].join(", ")||otherwise}`}function drawLoss(stage,{who,hp}){const victim=stage.battle.
tokens.get(who);if(!victim||!hp)return;const at=toward(stage.layout.centre(victim.at),Math.PI/2,victim.rides?-.42:.42);spareFigure(
stage,at);drawPlate2(stage,at,DANGER);drawText(stage.pen,`−${hp<10?hp:Math.round(hp)}`,at,.42,INK)}function drawPlanAbove(stage,{
parts,losses},{lit,placed}){const{pen,layout:layout2,battle:battle2,labels}=stage;const figures=parts.flatMap(part=>{const figure=figureOf(
stage,part);return figure?{part,figure}:[]});const victims=new Set(losses.flatMap(({who,hp})=>hp?battle2.tokens.get(who)?.
name:[]));labels.drop(name=>victims.has(name)||victims.size>0&&/ \d+$/.test(name));drawStandingOrders(stage,parts);if(lit?.
path.length){stroke(pen,line(layout2.centres(lit.path)),INK,.24);stroke(pen,line(layout2.centres(lit.path)),"#fff",.13)}
for(const{part,figure}of figures)drawPart(stage,part,figure,part===lit?"#fff":part.who in placed?SKY:void 0);stage.inField();
for(const{part,figure}of figures)for(const aim of part.aims)drawAim(stage,figure.head,aim,part===lit);for(const loss of stage.
camera.scale>=LEGIBLE_SCALE?losses:[])drawLoss(stage,loss);for(const loss of losses.filter(({edge:edge2})=>edge2).slice(
0,MAX_EDGES)){const near=layout2.centre(battle2.tokens.get(loss.who)?.at??[0,0]);const style={pill:DANGER,size:.85,near};
labels.add(`${loss.edge}% over the edge`,around(near,-Math.PI/2,[1.2,2.2]),style)}}import{useLayoutEffect as useLayoutEffect7,useRef as useRef6,useState as useState7}from"preact/hooks";function useMeasured(measure){const ref=useRef6(null);useLayoutEffect7(()=>{const element=ref.current;if(!element)return;
const[sizes,contents]=[new ResizeObserver(()=>measure(element)),new MutationObserver(()=>measure(element))];sizes.observe(
element);contents.observe(element,{subtree:true,childList:true,characterData:true,attributeFilter:["open","data-still"]});
return()=>{sizes.disconnect();contents.disconnect()}},[]);return ref}function Scroller({children}){const[more,setMore]=useState7(false);const measure=({scrollHeight,scrollTop,clientHeight})=>setMore(
scrollHeight-scrollTop-clientHeight>4);const body=useMeasured(measure);const onward=()=>body.current?.scrollBy(0,body.current.
clientHeight*.7);const opened=({target})=>{if(!(target instanceof HTMLElement&&target.matches(".working[open]")&&body.current&&
isTouchScreen()))return;body.current.scrollBy(0,target.getBoundingClientRect().top-body.current.getBoundingClientRect().
top)};return html`<div class="body" ref=${body} onToggleCapture=${opened} onScroll=${()=>body.current&&measure(body.current)}>${children}</div>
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
  </section>`}function hirelingsOf(client2){const{battle:battle2,seats}=client2;const own=creaturesOf(client2);const character=own.find(
one=>kindOf(one)===one.name);const ranks=formationsOf(client2).flatMap(({id})=>membersOf(battle2,id)).filter(({id})=>!seats.
some(seat=>seat.creatures.includes(id)));const all=[...own,...ranks].filter(one=>one!==character&&takesTurns(battle2,one));
const up=all.filter(one=>battle2.actsNow(one));return up.length?up:all}function heldBy2({client:client2,members}){if(client2.
house.paused)return"The game is paused";if(client2.prompt)return client2.prompt.waiting_for;return members.every(one=>client2.
battle.actsNow(one))?void 0:"Wait for their turn"}function HirelingsCard({plan,changed,roomy:roomy2}){useWatching(plan);
return html`<${PlanCard} plan=${plan} held=${heldBy2(plan)??(changed?"Look again":void 0)} brief=${!roomy2} />`}import{useState as useState8}from"preact/hooks";var comparable=name=>name.normalize("NFKC").toLowerCase().trim().replace(/\s+/g," ");var findByName=(all,name)=>[...all].
find(one=>comparable(one.name)===comparable(name));function useNameForm(client2,request,first,onDone){const[name,setName]=useState8(first);const[sending,setSending]=useState8(
false);const[tried,setTried]=useState8(false);const others=client2.seats.filter(seat=>seat!==client2.seat);const namesake=sending?
void 0:findByName(others,name);const fault=tried&&(name.trim()?namesake&&"is taken by another seat":"should not be blank");
const submit=async()=>{setTried(true);if(!name.trim()||namesake)return;setSending(true);if(await request.join(name.trim()))
onDone?.();setSending(false)};const focus=!!client2.seat||others.every(seat=>seat.online);const field=html`<${Field} label="Your name" autofocus=${focus} aria-required="true" fault=${fault} maxlength="40" autocomplete="given-name" enterkeyhint="go" value=${name} onSet=${setName} />`;
return{field,submit,sending,namesake}}function OldSeats({request,seats}){const button=seat=>html`<button key=${seat.id} type="button" onClick=${()=>request.
rejoin(seat.id)}><i style=${{background:seatColour(seat)}} /><span class="name">I am ${seat.name}</span></button>`;return html`${request.
refused&&html`<p class="fault" role="alert">The game master did not give you that seat.</p>`}
    ${seats.length>0&&html`<div class="old-seats" role="group" aria-label="Seats to go back to"><p class="quiet">Joined before? Go back to your seat:</p>${seats.
map(button)}</div>`}`}function AskingForSeat({client:client2,request}){const{number,seat}=request.waiting??{};return html`<section class="card welcome" aria-label="Asking for a seat">
    <h2>Tell the game master: <b class="number">phone ${number}</b></h2>
    <p role="status">You have asked for ${client2.seats.find(({id})=>id===seat)?.name}’s seat, and are back in it as soon as the game master agrees.</p>
    <button type="button" onClick=${()=>request.rejoin(null)}>Cancel</button>
  </section>`}function GiveName({client:client2,request}){useWatching(request);const{field,submit,sending,namesake}=useNameForm(
client2,request,localStore.get("name")??"");if(request.waiting)return html`<${AskingForSeat} client=${client2} request=${request} />`;
const seats=client2.seats.filter(seat=>!seat.online||seat===namesake);return html`<form class="card welcome" onSubmit=${submit}>
    <h2>Join the game</h2>
    ${field}
    <button type="submit" class="primary" disabled=${sending}>Join</button>
    <${OldSeats} request=${request} seats=${seats} />
  </form>`}function ChangeName({client:client2,request,onClose}){const{field,submit,sending}=useNameForm(client2,request,
client2.seat?.name??"",onClose);return html`<${Dialog} title="Change my name" onClose=${onClose}><form onSubmit=${submit}>
    <div>${field}</div>
    <footer><button type="submit" class="primary" disabled=${sending}>Save</button></footer>
  </form><//>`}function Party({client:client2}){const{battle:battle2,seats,seatId}=client2;const ours=({side})=>side===battle2.
setting?.party;const party=[...battle2.tokens.values()].filter(token=>ours(token)&&!battle2.riderOf(token));party.sort((a,b)=>a.
name.localeCompare(b.name,"en",{numeric:true}));const line3=({id,name},face,state,holder,request)=>{const own=holder?.id===
seatId;const press=async()=>{if(own)client2.givenBack.add(id);if(!await client2.arrangeSeat(request(own?null:seatId)))client2.
givenBack.delete(id)};return html`<li key=${id}><button type="button" aria-pressed=${own} disabled=${holder&&!own} onClick=${press}>
      ${face}<span class="name">${name}</span><span class="quiet">${own?"yours":holder?`played by ${holder.name}${holder.
online?"":" (away)"}`:state}</span>${own&&html`<${Icon} name="check" />`}
    </button></li>`};const creature=token=>line3(token,html`<${Portrait} token=${token} />`,stateOf({...token,weapon:void 0}),
seats.find(seat=>seat.creatures.includes(token.id)),seat=>({do:"assign",creature:token.id,seat}));const formation=one=>line3(
one,html`<${Banner} formation=${one} />`,`${membersOf(battle2,one.id).length} in formation`,seats.find(seat=>seat.formations.
includes(one.id)),seat=>({do:"give",formation:one.id,seat}));if(!party.length)return html`<p class="quiet">Nobody of the party is in view yet.</p>`;
const ranks=party.filter(token=>token.formation);return html`<ul>
      ${party.filter(token=>!token.formation).map(creature)}
      ${[...battle2.formations.values()].filter(ours).map(formation)}
    </ul>
    ${ranks.length>0&&html`<h3 class="quiet">One from the ranks</h3><ul>${ranks.map(creature)}</ul>`}`}function TakeCreature({
client:client2,request}){useWatching(request);if(request.waiting)return html`<${AskingForSeat} client=${client2} request=${request} />`;
const away=client2.seats.filter(seat=>!seat.online&&seat.creatures.length+seat.formations.length>0);return html`<section class="card roster" aria-label="The party">
    <h2>${`Who will you play, ${client2.seat?.name}?`}</h2>
    <${Party} client=${client2} />
    <${OldSeats} request=${request} seats=${away} />
  </section>`}function OutOfSight({who}){return html`<section class="card welcome" aria-label="Out of sight">
    <h2>Out of sight: ${who}</h2>
    <p role="status">You keep your seat and what you play, and are back as soon as the game master reveals it. Until then, say aloud what you do.</p>
  </section>`}function WhoIPlay({client:client2,onClose}){return html`<${Dialog} title="Who I play" onClose=${onClose}>
    <p class="quiet">Take as many as you like. Pick one of yours to give it back.</p>
    <div class="roster"><${Party} client=${client2} /></div>
    <footer><button type="button" class="primary" onClick=${onClose}>Done</button></footer>
  <//>`}import{useEffect as useEffect5,useMemo as useMemo2,useState as useState9}from"preact/hooks";import{useMemo}from"preact/hooks";function Sentence({entry}){return html`<span class="sentence">${entry.sentence.map(part=>typeof part==="string"?part:html`<b>${part.
name}</b>`)}</span>
    ${entry.summary&&html`<span class="outcome">${entry.summary}</span>`}`}function takenBack(entries){const ids=new Set;
let left=0;for(const{id,takes_back=0}of entries){if(left>0)ids.add(id);left=left>0?left-1:takes_back}return ids}var TakenBack=()=>html`<span class="unseen">Taken back: </span>`;
function LogEntry({entry,struck}){return useMemo(()=>{const sentence=html`${struck&&html`<${TakenBack} />`}<${Sentence} entry=${entry} />`;
return html`<li class=${struck?`${entry.kind} taken-back`:entry.kind}>
      ${entry.details.length?html`<details><summary>${sentence}</summary><${Rows} rows=${entry.details} rule=${entry.rule} /></details>`:
html`<div>${sentence}</div>`}
      ${entry.kind==="play"&&html`<${RuleButton} rule=${entry.rule} />`}
    </li>`},[entry,struck])}function inLines(log,struck){const lines=[];for(const entry of log){const last=lines.at(-1);
if(entry.mover&&last?.[0].mover&&struck.has(last[0].id)===struck.has(entry.id))last.push(entry);else lines.push([entry])}
return lines}function Moves({entries,struck}){const movers=[...new Set(entries.map(({mover=""})=>mover).reverse())];const moves=movers.
length>1?" move":` makes ${entries.length} moves`;return html`<li class=${struck?"moves taken-back":"moves"}><details>
    <summary>${struck&&html`<${TakenBack} />`}<span class="sentence"><b>${namesInBrief(movers)}</b>${moves}</span></summary>
    <ol>${entries.map(entry=>html`<${LogEntry} key=${entry.id} entry=${entry} struck=${struck} />`)}</ol>
  </details></li>`}function Log({client:client2}){const{id,log,olderLog}=client2.battle;const struck=takenBack(log);const line3=entries=>{
const entry=entries[entries.length-1];return html`<${entries.length>1?Moves:LogEntry} key="${id} ${entry.id}" entry=${entry} entries=${entries} struck=${struck.
has(entry.id)} />`};return html`<div class="log" role="log" aria-live="off" aria-label="Log">
    <ol>${inLines(log,struck).map(line3)}</ol>
    ${olderLog?html`<button type="button" onClick=${()=>client2.loadOlderLog()}>Show earlier</button>`:!log.length&&html`<p class="quiet">Nothing has happened yet.</p>`}
  </div>`}var RANKS={bad:1,warning:2,good:3,plain:4};function unread(client2,read){const{battle:battle2}=client2;const own=[...creaturesOf(
client2),...formationsOf(client2).flatMap(({id})=>membersOf(battle2,id))];const names=new Set(own.flatMap(one=>[one.name,
battle2.bodyOf(one).name]));const rank=({name,tone})=>name===own[0].name?0:RANKS[tone];const struck=takenBack(battle2.log);
const told=[];let rounds=0;for(const{id,kind,mid_round,fates=[]}of battle2.log){if(kind==="turn"&&!mid_round)rounds++;if(id<=
read||rounds>1)break;if(!struck.has(id))told.push(...fates.filter(({name})=>names.has(name)))}return told.reverse().sort(
(a,b)=>rank(a)-rank(b))}function OwnFates({client:client2,board:board2,busy}){const[read,setRead]=useState9(0);const putAway=()=>setRead(
client2.battle.log[0]?.id??0);useEffect5(()=>{if(busy)putAway()},[busy]);const fates=unread(client2,read);const latest=client2.
battle.log.find(entry=>entry.fates)?.id;const wait=useMemo2(()=>board2.animation.msLeft(board2.now()),[latest]);if(busy||
!fates.length)return null;return html`<section key=${latest} class="own-fates" style=${{animationDelay:`${wait}ms`}} role="status" aria-label="What happened to yours">
    <ul tabindex="0">${fates.map(({name,text,tone})=>html`<li class=${tone}><b>${name}</b> ${text}</li>`)}</ul>
    <${IconButton} icon="x" label="Put this away" onClick=${putAway} />
  </section>`}var THUMB_SCALE=28;var SMALLEST_SCALE=19;var BUTTON_TALL=56;function foesNear({battle:battle2,layout:layout2},hexes,side){
const here=middle(layout2.centres(hexes));const foes=[...battle2.tokens.values()].filter(one=>one.side!==side&&height(one)>
0);return foes.map(({at})=>at).sort((a,b)=>distance(layout2.centre(a),here)-distance(layout2.centre(b),here))}var around2=({
layout:layout2},hexes,margin)=>boxAround(layout2.centres(hexes),margin);var fightAround=(board2,hexes,side,margin)=>around2(
board2,[...hexes,...foesNear(board2,hexes,side).slice(0,Math.max(3,hexes.length))],margin);function showFoe(board2,{at,side}){
const both=[at,...foesNear(board2,[at],side).slice(0,1)];const least=Math.min(SMALLEST_SCALE,board2.camera.scale);if(board2.
camera.scaleFor(around2(board2,both,2.5))>=least)board2.reveal(both,2.5,least);else board2.reveal([at],2.5)}function frame(board2,router2){
const[{camera},{token},{formation},{hexes}]=[board2,router2.creatureOrders,router2.formationOrders,router2];board2.showBattle();
const side=(token??formation)?.side;if(!side||!hexes.length||camera.scale>=THUMB_SCALE)return;const fight=token?fightAround(
board2,[token.at],side,2.6):fightAround(board2,hexes,side,2);const scale=Math.min(THUMB_SCALE,camera.scaleFor(fight));const alone=token&&
scale<SMALLEST_SCALE;const place=()=>{if(alone)camera.centreOn(boxAround([board2.layout.centre(token.at)],1),THUMB_SCALE);else
camera.centreOn(fight,scale);camera.keepWithin(board2.bounds)};if(token)board2.steer(place);else place()}function keepInView(board2,router2){
const[{battle:battle2,camera},{creatureOrders:creatureOrders2,formationOrders:formationOrders2}]=[board2,router2];let wasInView=false;
function uncover(){const{token,preview,pinned}=creatureOrders2;const order=formationOrders2.pinned&&formationOrders2.preview;
if(order)board2.reveal([...router2.hexes,...orderHexes(order.drill),...markedHexes(order.marks)]);else if(token&&preview&&
pinned)board2.reveal([token.at,...markedHexes(preview.marks,battle2)],1.3,SMALLEST_SCALE);else if(token&&wasInView)board2.
reveal([token.at],2.2,SMALLEST_SCALE)}board2.home=()=>frame(board2,router2);let{width,height:tall}=camera;let choosing=true;
board2.resized=()=>{const spot=creatureOrders2.token&&camera.toScreen(board2.layout.centre(creatureOrders2.token.at));wasInView=
!!spot&&spot.x>0&&spot.x<width&&spot.y>0&&spot.y<tall;if(width!==camera.width||choosing&&spot&&camera.height>1.5*tall)board2.
goHome();choosing=!spot;({width,height:tall}=camera);board2.covered={top:0,bottom:BUTTON_TALL/tall};uncover()};for(const orders of[
creatureOrders2,formationOrders2]){let previewed=orders.preview;orders.watch(()=>{if(orders.preview&&previewed!==orders.
preview)uncover();previewed=orders.preview})}let{fog}=battle2;battle2.onNews(()=>{if(battle2.fog!==fog&&!creatureOrders2.
preview&&!formationOrders2.preview)board2.reframe();({fog}=battle2)});battle2.onNews(({was,patch,whole})=>{const{token,pinned,
sending}=creatureOrders2;if(!token)return;const begins=!whole&&!!patch.clock&&battle2.actsNow(token);if((!pinned||sending)&&
(begins||was.has(token.id)))showFoe(board2,token);else if(was.has(token.id))board2.reveal([token.at],2.5)})}import{useEffect as useEffect6,useMemo as useMemo5,useState as useState10}from"preact/hooks";async function*linesOf(body){const reader=body.pipeThrough(new TextDecoderStream).getReader();let rest2="";for(let part=await reader.
read();!part.done;part=await reader.read()){const lines=part.value.split("\n");lines[0]=rest2+lines[0];rest2=lines.pop()??
"";yield*lines}}var MARKS_OFFERED=12;var PART_MS=500;var LOST="The timeline did not arrive from the server.";async function fetchReel(audience,{
have,onPart,signal,seat="",straight}={}){const had=have?.audience===audience?have.frames:[];const known=had.slice(-MARKS_OFFERED).
map(({mark})=>["known",mark]);const query=new URLSearchParams([["audience",audience],...known]);if(prepBattle.id)query.set(
"battle",prepBattle.id);if(straight)query.set("straight","");let reel=null;try{const{ok,body}=await fetch(`${location.pathname}\
/timeline?${query}`,{signal,headers:{"X-Seat":seat}});let[whole,nextPart]=[false,0];for await(const line3 of ok&&body?linesOf(
body):[]){const page=JSON.parse(line3);if(!Array.isArray(page))reel=page;else if(!page.length)whole=true;else if(reel){reel=
{...reel,frames:[...page,...reel.frames]};if(have||performance.now()<nextPart)continue;onPart?.(reel);nextPart=performance.
now()+PART_MS}}if(!whole)reel=null}catch(cause){throw new Error(LOST,{cause})}if(!reel)throw new Error(LOST);const oldest=reel.
frames[0]?.mark;const joint=had.findLastIndex(({mark})=>mark===oldest);return{...reel,frames:[...had.slice(0,Math.max(0,
joint)),...reel.frames]}}var tokenHexes=({tokens=[]})=>tokens.map(({at})=>at);function sceneOf({patch,back}){const cued=(patch.cues??[]).flatMap(
cue=>"path"in cue?cue.path:"hexes"in cue?cue.hexes:"files"in cue?cue.files.map(({at})=>at):[]);return patch.entry?.kind===
"turn"?[]:[...tokenHexes(patch),...tokenHexes(back),...cued]}function boxOf(layout2,hexes,margin){const field=grown(layout2.
bounds,.3);const distinct=new Map(hexes.map(hex=>[hex[0]*1e5+hex[1],hex]));if(!distinct.size)return field;return intersection(
boxAround(layout2.centres([...distinct.values()]),margin),field)}function fit({camera,bounds,largestHex},box,most=Math.min(
camera.width,camera.height)*largestHex){camera.centreOn(box,Math.min(camera.scaleFor(box),most));camera.keepWithin(grown(
bounds,.3))}var cut=new WeakMap;function roundsOf(reel){let rounds=cut.get(reel);if(rounds)return rounds;const[first]=reel.frames;const number=first?.
back.clock?.round??first?.round??reel.end.clock?.round??1;rounds=[{number,from:0,to:0,again:false}];const met=new Set([number]);
for(const[place,{round,rewind}]of reel.frames.entries()){if(rewind||round!==rounds[rounds.length-1].number)rounds.push({
number:round,from:place,to:place,again:rewind||met.has(round)});met.add(round);rounds[rounds.length-1].to=place+1}cut.set(
reel,rounds);return rounds}var roundAt=(reel,place)=>roundsOf(reel).find(({to})=>place<=to)??roundsOf(reel)[0];var titleOf=({
number,again})=>`Round ${number}${again?", after a rewind":""}`;var MAX_WALKERS=8;function trailsOf({patch,colour:side},strength,fresh){const trails=new Map;const colour=side===null?CREAM:
sideColour(side);for(const cue of patch.cues??[]){if(cue.cue!=="move")continue;const trail=trails.get(cue.who)??{who:cue.
who,hexes:[cue.path[0]],charge:false,colour,strength,fresh};trail.hexes.push(...cue.path.slice(1));trail.charge||=cue.gait===
"charge";trails.set(cue.who,trail)}const few=trails.size<=MAX_WALKERS;return[...trails.values()].filter(({charge,hexes})=>charge?
hexes.length>1:few&&hexes.length>2)}function trailsAt(reel,place){const[rounds,round]=[roundsOf(reel),roundAt(reel,place)];
const last=rounds[rounds.indexOf(round)-1];const earlier=last&&!reel.frames[round.from].rewind?reel.frames.slice(last.from,
last.to):[];const frames=reel.frames.slice(round.from,place);return[...earlier.flatMap(frame2=>trailsOf(frame2,.35,false)).
filter(({charge})=>charge),...frames.flatMap(frame2=>trailsOf(frame2,frame2===frames.at(-1)?1:.8,frame2===frames.at(-1)))]}
function drawStreak({pen},from,to,colour){const[angle,far]=[bearing(from,to),distance(from,to)];const beside2=(at,by)=>toward(
at,angle+Math.PI/2,by);const tail=toward(from,angle,-.6);const streak=line([beside2(tail,.1),beside2(to,.62),toward(to,angle,
.5),beside2(to,-.62),beside2(tail,-.1)]);streak.closePath();const glow=pen.createLinearGradient(tail.x,tail.y,to.x,to.y);
glow.addColorStop(0,`${colour}55`);glow.addColorStop(1,`${colour}e6`);pen.fillStyle=glow;pen.fill(streak);stroke(pen,streak,
`${CREAM}80`,.04);const arrows=new Path2D;for(let along=.9;along<far;along+=.87){const[tip2,wing]=[toward(from,angle,along),
.16+.36*along/far];line([toward(tip2,angle+2.3,wing),tip2,toward(tip2,angle-2.3,wing)],arrows)}stroke(pen,arrows,"rgb(25\
5 255 255 / 0.85)",.08)}function drawFootprints({pen},points,colour){const[path,start]=[line(points),disc(points[0],.22)];
stroke(pen,path,`${INK}80`,.24,[0,.43]);stroke(pen,path,CREAM,.14,[0,.43]);fill(pen,start,colour);stroke(pen,start,CREAM,
.06)}function drawTrails(stage,{animation},trails){const{pen,layout:layout2,battle:battle2,now}=stage;stage.inField();for(const{
who,hexes,charge,colour,strength,fresh}of trails){const points=layout2.centres(hexes);const[from,end,token]=[points[0],points[points.
length-1],battle2.tokens.get(who)];const head=fresh&&token?animation.pose(battle2.bodyOf(token),battle2,now).at:end;const to=distance(
from,head)<distance(from,end)?toward(from,bearing(from,end),distance(from,head)):end;pen.globalAlpha=strength;if(!charge)
drawFootprints(stage,points,colour);else if(distance(from,to)>.1)drawStreak(stage,from,to,colour)}pen.globalAlpha=1}var DWELL_MS={round:1800,play:1100,turn:600,setup:300};var POLL_MS=40;var SETTLED_MS=6e5;var[MIN_SCALE3,CLOSE_SCALE2]=[11,
17];var Playback=class extends Observable{battle=new Battle;board=new Board(this.battle);reel=null;place=0;playing=false;by="\
action";speed=1;trails=[];#extent=null;#lastChange={real:0,own:0};#timer=0;constructor(){super();const{board:board2}=this;
board2.canvas.setAttribute("aria-label","The battle map, as it was");board2.now=()=>this.#lastChange.own+(performance.now()-
this.#lastChange.real)*this.speed;board2.underlay=stage=>drawTrails(stage,board2,this.trails);board2.home=()=>this.#aim();
this.battle.onNews(({patch})=>{if(patch.setting)this.#extent=null})}get length(){return this.reel?.frames.length??0}get frame(){
return this.reel?.frames[this.place-1]}get extent(){const{reel,board:board2}=this;this.#extent??=boxOf(board2.layout,reel?
[...tokenHexes(reel.end),...reel.frames.flatMap(sceneOf)]:[],3);return this.#extent}#aim(){const{board:board2,extent,reel,
place}=this;if(board2.camera.scaleFor(extent)>=MIN_SCALE3||!reel)return fit(board2,extent);const latest=reel.frames.slice(
0,place).findLast(frame2=>sceneOf(frame2).length);const scene=latest?sceneOf(latest):[...this.battle.tokens.values()].map(
({at})=>at);const box=boxOf(board2.layout,scene,2.5);const{view,scale}=board2.camera;if(!within(box,view)||scale!==CLOSE_SCALE2)
fit(board2,box,CLOSE_SCALE2)}load(reel){const old=this.reel?.battle===reel.battle?this.reel:null;const places=new Map(reel.
frames.map(({frame:frame2},index)=>[frame2,index+1]));const following=!old||this.place===old.frames.length;const played=old?.
frames.slice(0,this.place).map(({frame:frame2})=>places.get(frame2))??[];const here=played.at(-1);const same=here&&reel.
frames[here-1].mark===old?.frames[this.place-1].mark?here:void 0;const nearest2=played.findLast(Boolean)??(old?.audience===
reel.audience?this.place:0);[this.reel,this.#extent,this.place]=[reel,null,same??reel.frames.length];if(!same)this.battle.
loadDetached(reel.battle,reel.end);if(same&&following&&same===reel.frames.length-1)this.#advance();else this.#jumpTo(following?
reel.frames.length:nearest2)}seek(place){this.pause();this.#jumpTo(place)}settle(){this.#lastChange.own+=SETTLED_MS}show(place){
this.seek(place-1);this.settle();this.#advance()}step(way){this.pause();this.#step(way)}get stops(){if(this.by==="action"||
!this.reel)return Array.from({length:this.length+1},(_,place)=>place);return[0,...roundsOf(this.reel).map(({to})=>to)]}#step(way){
const{place,stops}=this;if(way<0)this.#jumpTo(stops.findLast(stop=>stop<place)??0);else if(this.by==="round")this.#jumpTo(
stops.find(stop=>stop>place)??place);else this.#advance()}#advance(){const frame2=this.reel?.frames[this.place];if(!frame2)
return;this.place++;this.battle.apply(frame2.patch);this.#arrive()}#jumpTo(wanted2){const[frames,from,to]=[this.reel?.frames??
[],this.place,Math.max(0,Math.min(this.length,wanted2))];this.place=to;if(to>from)this.battle.applyAll(frames.slice(from,
to).map(({patch})=>patch));if(to<from)this.battle.applyAll(frames.slice(to,from).map(({back})=>back).reverse());this.#arrive()}#arrive(){
this.trails=this.reel?trailsAt(this.reel,this.place):[];this.board.reframe();this.board.redraw();this.changed()}play(){this.
pause();const rewinds=this.place===this.length;if(rewinds){this.#jumpTo(0);this.settle()}this.playing=true;this.#goOn(rewinds?
DWELL_MS.turn:0);this.changed()}#goOn(dwell){const{board:board2}=this;const until=board2.now()+dwell;this.#timer=setInterval(
()=>{if(board2.now()<until||board2.animation.playing(board2.now()))return;if(this.place===this.length)return this.pause();
clearInterval(this.#timer);this.#step(1);this.#goOn(DWELL_MS[this.by==="round"?"round":this.frame?.patch.entry?.kind??"s\
etup"])},POLL_MS)}pause(){clearInterval(this.#timer);this.playing=false;this.changed()}setSpeed(speed){this.#lastChange=
{own:this.board.now(),real:performance.now()};this.speed=speed;this.changed()}stepBy(by){this.by=by;this.changed()}};import{useLayoutEffect as useLayoutEffect8,useMemo as useMemo4,useRef as useRef7}from"preact/hooks";import{useMemo as useMemo3}from"preact/hooks";var CLASHES=["impact","line_push"];var SPEEDS=[1,2,4,.5];var ROOM={title:130,number:34,dot:5};var trackWidth=()=>innerWidth<
820?innerWidth-40:innerWidth-460;function spaced(marks,room){let last=Number.NEGATIVE_INFINITY;return marks.filter(({share})=>{
const fits=(share-last)*trackWidth()>=room;if(fits)last=share;return fits})}function marksOf(reel){const at=place=>place/
Math.max(1,reel.frames.length);const left=share=>`${100*share}%`;const rounds=roundsOf(reel).map(({number,from},index)=>({
number,rewind:index>0&&reel.frames[from].rewind,share:at(index&&from+1)}));const deeds=reel.frames.flatMap(({colour,patch},index)=>{
const clash2=patch.cues?.some(({cue})=>CLASHES.includes(cue));return colour===null?[]:[{colour,clash:clash2,share:at(index+
1)}]});const word=spaced(rounds,ROOM.title).length===rounds.length?"Round ":"";return html`<div class="marks" aria-hidden="true">
    ${spaced(rounds,ROOM.number).map(({number,rewind,share})=>html`<span class=${word&&(1-share)*trackWidth()<ROOM.title/
2?"late":void 0} style=${{left:left(share)}}>${rewind&&html`<${Icon} name="rewind" />`}${word}${number}</span>`)}
    ${spaced(deeds,ROOM.dot).map(({colour,clash:clash2,share})=>html`<i class="${clash2?"clash":""} ${colour?"foe":""}" style=${{
left:left(share),...sideStyle(colour)}} />`)}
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
function ActionList({playback,reel}){const{place}=playback;const list2=useRef7(null);useLayoutEffect8(()=>list2.current?.
querySelector("[aria-current=true]")?.scrollIntoView({block:"nearest"}),[place,reel,innerHeight]);const first=Math.max(0,
place-NEIGHBOURS);const struck=useMemo4(()=>takenBack(reel.frames.flatMap(({patch})=>patch.entry??[]).reverse()),[reel]);
return html`<ol class="story" aria-label="Actions" ref=${list2}>
    ${!first&&html`<li class="setup" aria-current=${!place}><button type="button" onClick=${()=>playback.seek(0)}><span class="sentence">The start</span></button></li>`}
    ${reel.frames.slice(first,place+NEIGHBOURS).map((frame2,index)=>{const[own,{entry}]=[first+index+1,frame2.patch];const side=frame2.
colour===null?void 0:sideStyle(frame2.colour);const gone=struck.has(entry?.id);return html`<li key=${frame2.mark} class="${entry?.
kind??"setup"} ${own>place?"ahead":""} ${gone?"taken-back":""}" aria-current=${own===place} style=${side}>
        <button type="button" onClick=${()=>playback.show(own)}>${gone&&html`<${TakenBack} />`}<${Words} frame=${frame2} /></button>
        ${own===place&&!!entry?.details.length&&html`<details><summary>Details</summary><${Rows} rows=${entry.details} rule=${entry.
rule} /></details>`}
      </li>`})}
  </ol>`}function onKey(playback,event){const{board:board2}=playback;const keys={" ":()=>playback.playing?playback.pause():
playback.play(),ArrowLeft:()=>playback.step(-1),ArrowRight:()=>playback.step(1),Home:()=>playback.seek(0),End:()=>playback.
seek(playback.length),"+":()=>zoomBy(board2,1.25),"=":()=>zoomBy(board2,1.25),"-":()=>zoomBy(board2,.8),0:()=>board2.goHome()};
const target=event.target;const theirs=event.key===" "&&target.matches(":is(button, summary):focus-visible");const elsewhere=target.
closest("dialog")?.matches(":not(.timeline)");if(theirs||elsewhere||event.ctrlKey||event.metaKey||event.altKey||!keys[event.
key])return;event.preventDefault();keys[event.key]()}function Timeline({playback,title,leave,onClose,tools,notice,children}){
useWatching(playback);const element=useRef7(null);useModal(element,onClose);useLayoutEffect8(()=>{element.current?.focus();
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
[]);const[fault,report]=useState10(null);const online=client2.status==="online";useWatching(playback);useEffect6(()=>online?
follow(client2,playback,audience,report):void 0,[audience,online]);useEffect6(()=>report(null),[playback.place]);return{
playback,report,trouble:online?fault:"Offline: the connection to the game is lost."}}function LiveTimeline({client:client2,
live:{playback,trouble},tools,children}){const asked=client2.prompt&&(client2.prompt.rolls.length||client2.prompt.offers.
length);const call=asked?"The game is waiting for you.":hasTurn(client2)?"In the live game, it is your turn.":null;const notice=html`${trouble&&
html`<p class="trouble" role="alert">${trouble}</p>`}${call&&html`<p role="status">${call}</p>`}`;return html`<${Timeline} playback=${playback} title="Timeline" leave="Back to live" onClose=${closeTimeline} tools=${tools} notice=${notice}>${children}<//>`}
function PlayersTimeline({client:client2}){return html`<${LiveTimeline} client=${client2} live=${useLiveReel(client2,"pu\
blic")} />`}function TimelineDialog({client:client2,Shown=PlayersTimeline}){useWatching(timeline,client2);return timeline.
open&&html`<${Shown} client=${client2} />`}import{useEffect as useEffect7,useLayoutEffect as useLayoutEffect9,useRef as useRef8,useState as useState11}from"preact/hooks";var COMMON=["d4","d6","d8","d10","d12","d20","d100","2d6"];var MAX_RECENT=6;var recent=()=>localStore.get("dice")?.split(
"\n")??[];function remember(expression){if(COMMON.includes(expression))return;localStore.set("dice",[...new Set([expression,
...recent()])].slice(0,MAX_RECENT).join("\n"))}function Result({expression,entry:{sentence,details}}){const total=sentence.
findLast(part=>typeof part!=="string");const faces=details.flatMap(row=>row.faces??[]);return html`<b>${total?.name}</b><div><span class="quiet">${expression}</span><p>${faces.
map(face=>html`<span class="die">${face}</span>`)}</p></div>`}function DiceRoller({client:client2,onClose,children}){useWatching(
client2);const[text,setText]=useState11("");const[secret,setSecret]=useState11(false);const[fault,setFault]=useState11(null);
const[result,setResult]=useState11(null);const input=useRef8(null);useEffect7(()=>{if(matchMedia("(pointer: fine)").matches)
input.current?.focus()},[]);const asked=client2.prompt?.rolls.length||client2.prompt?.offers.length?client2.prompt.id:null;
const[known]=useState11(asked);useLayoutEffect9(()=>{if(asked&&asked!==known)onClose()},[asked]);const roll=async expression=>{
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
real_dice;return html`<${Tick} label="I roll my own dice" checked=${on} onChange=${choose2} />`}function PlayerMenu({client:client2,hasSheet,open}){const item=(icon,label,next)=>{const go=()=>{open(typeof next==="str\
ing"?next:"");if(typeof next!=="string")next()};return html`<button type="button" onClick=${go}><${Icon} name=${icon} />${label}</button>`};
return html`<div class="player-menu"><${Dialog} title=${client2.seat?.name??"Menu"} onClose=${()=>open("")}>
    <div class="items">
      ${hasSheet&&item("list","My sheet","sheet")}
      ${item("users","Who I play","party")}
      ${item("pencil","Change my name","name")}
      ${item("dices","Roll dice","dice")}
      ${item("history","Timeline",openTimeline)}
      ${item("book-open","Rules",()=>openRule(""))}
      ${matchMedia("(any-pointer: fine)").matches&&item("keyboard","Keys",showShortcuts)}
    </div>
    <${RealDiceTick} client=${client2} />
    <${ThemeChoice} />
    <p class="quiet own-colour"><i />Your pings and rulers have this colour.</p>
  <//></div>`}import{useState as useState13}from"preact/hooks";var lanesOf=({mode,prospects})=>mode==="charge"&&prospects?.lanes||[];function LaneButton({creatureOrders:creatureOrders2,
lane:{name,line:line3,end,label,aim,run_up,percent,band},brief}){const{setting}=creatureOrders2.client.battle;const[from,
to]=setting?new Layout(setting).centres(line3):[ORIGIN,ORIGIN];const rotate=`${bearing(from,to)}rad`;const chance=percent===
void 0?"":chanceText({percent,band});const said=[`${name}: ${label}`,run_up&&"run-up made",chance].filter(Boolean).join(
", ");return html`<button type="button" class="lane ${end}" title=${said} aria-label=${brief?said:void 0} aria-pressed=${sameHex(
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
return null;return html`<div class="lane-strip" role="group" aria-label="Lanes">${lanes.map(lane=>html`<${LaneButton} creatureOrders=${creatureOrders2} lane=${lane} brief />`)}</div>`}import{useState as useState12}from"preact/hooks";var STATES=["Grabbed","Grappled","Restrained","Incapacitated"];function Gauge({gauge:{control,stun,maximum,thresholds,rough}}){
const length=Math.max(maximum,thresholds[3])*1.12;const share=points=>`${Math.min(100,100*points/length)}%`;const reached=STATES.
findLast((_,place)=>control+stun>=thresholds[place])??"Unhindered";const steps=STATES.map((state,place)=>`${state} at ${thresholds[place]}`).
join(", ");const said=rough?reached:`${reached}: ${control} control and ${stun} stun, of ${maximum}. ${steps}.`;const figure=points=>!rough&&
points;return html`<div class="gauge" role="img" aria-label=${said} title=${rough?void 0:steps}>
    <p><span><i class="control" />${figure(control)} control <i class="stun" />${figure(stun)} stun</span><b>${rough?reached:
`${control+stun} of ${maximum}`}</b></p>
    <div class="bar">
      <span class="control" style=${{width:share(control)}} /><span class="stun" style=${{width:share(stun)}} />
      ${thresholds.slice(1).map(least=>html`<i style=${{left:share(least-.5)}} />`)}
    </div>
    <div class="steps">${thresholds.slice(1).map((least,place)=>html`<span style=${{left:share(least-.5)}}>${place===2?"\
out":STATES[place+1].toLowerCase()} ${figure(least)}</span>`)}</div>
  </div>`}function Fates({fates}){return html`<div class="fates">
    <div class="bar" aria-hidden="true">${fates.map(({fate,percent})=>html`<span class="fate-${fate}" style=${{flexGrow:percent}} />`)}</div>
    <ul aria-label="How it can end">${fates.map(one=>html`<li><i class="fate-${one.fate}" />${one.label} <b>${chanceText(
one)}</b></li>`)}</ul>
  </div>`}import{useRef as useRef9}from"preact/hooks";function holdStill({currentTarget:control,pointerType}){if(pointerType!=="mouse"||!(control instanceof HTMLElement))return;
const[panel,card,body]=[".panel",".preview",".body"].map(part=>control.closest(part));if(!(panel instanceof HTMLElement&&
card instanceof HTMLElement))return;const topOf=element=>element.getBoundingClientRect().top;const pins=[{margin:"--card\
-shift",element:body?card:control},{margin:"--body-shift",element:control}].map(pin=>({...pin,top:topOf(pin.element),shift:0}));
const zoom=card.getBoundingClientRect().height/card.offsetHeight;const changes=new MutationObserver(()=>{if(!control.isConnected)
return release();for(const pin of pins){pin.shift+=(pin.top-topOf(pin.element))/zoom;card.style.setProperty(pin.margin,`${pin.
shift}px`)}});const listening=new AbortController;const release=()=>{changes.disconnect();listening.abort();for(const{margin}of pins)
card.style.removeProperty(margin);panel.toggleAttribute("data-still",false)};panel.toggleAttribute("data-still",true);changes.
observe(panel,{subtree:true,childList:true,characterData:true});for(const type of["pointerleave","wheel"])control.addEventListener(
type,release,{signal:listening.signal,passive:true})}var MAX_FIGURES=14;function runBackward(setting,files){const layout2=new Layout(setting);const[first,last]=[layout2.centre(
files[0].at),layout2.centre(files[files.length-1].at)];const[across,down]=[last.x-first.x,last.y-first.y];return(Math.abs(
across)>Math.abs(down)?across:down)<0}function useRow(formationOrders2,backward){const touch=useRef9({from:-1,slid:false});
const onRow=act=>event=>{const row=event.currentTarget;if(event.target!==row||!(row instanceof HTMLElement))return;const[
{left,width},last]=[row.getBoundingClientRect(),row.children.length-1];const bar2=Math.max(0,Math.min(last,Math.floor((event.
clientX-left)/width*(last+1))));act(backward?last-bar2:bar2,event)};return{onPointerDown:onRow(from=>Object.assign(touch.
current,{from,slid:false})),onPointerMove:onRow((place,{buttons})=>{touch.current.slid||=!!buttons&&place!==touch.current.
from;if(buttons&&touch.current.slid&&place!==formationOrders2.file)formationOrders2.openFile(place)}),onClick:onRow(place=>touch.
current.slid||formationOrders2.openFile(place))}}function Files({formationOrders:formationOrders2}){const{preview,file:open}=formationOrders2;
const files=preview?.drill?.files??[];const{setting}=formationOrders2.client.battle;const backward=!!setting&&files.length>
0&&runBackward(setting,files);const row=useRow(formationOrders2,backward);if(!files.length)return null;const bar2=({who,
label,percent,band,blocked,flanked,lock},place)=>{const said=`${label}: ${blocked?"cannot give way":chanceText({percent,
band})}${flanked?", not braced":""}${lock===void 0?"":`, shields locked${lock&&`, bursts on ${lock}`}`}`;const point2=event=>event.
pointerType==="mouse"&&formationOrders2.pointAtFile(place);return html`<button key=${who} type="button" class=${blocked?
"blocked":flanked?"flanked":""} style=${{"--chance":`${percent}%`,"--bar":heat(percent)}} aria-label=${said} aria-pressed=${place===
open} onPointerEnter=${point2} onClick=${()=>formationOrders2.openFile(place)}>
      ${lock!==void 0&&html`<span class="locked"><${Icon} name="lock" /></span>`}
      ${files.length<=MAX_FIGURES&&!band&&(blocked?"–":Math.round(percent))}
    </button>`};const[bars,file]=[files.map(bar2),files[open??-1]];if(backward)bars.reverse();return html`<div class="files" role="group" aria-label="Files" ...${row} onPointerEnter=${holdStill} onPointerLeave=${()=>formationOrders2.
pointAtFile(null)}>${bars}</div>
    ${file&&html`<div class="file" role="group" aria-label="This file"><h3>${file.label}</h3><${Rows} rows=${file.rows} rule=${preview?.
rule} /></div>`}`}function DirectionArrow({setting,direction}){const rotate=`${setting?new Layout(setting).angle(direction):
0}rad`;return html`<span class="pointer" style=${{rotate}}><${Icon} name="arrow-right" /></span>`}var PIVOTS=[[false,"Ab\
out the flank"],[true,"About the centre"]];function Ways({formationOrders:formationOrders2,brief}){const{ways=[],centre}=formationOrders2.
preview?.drill??{};if(centre!==void 0)return html`<${Choice} label="Pivot" options=${PIVOTS} value=${centre} onPick=${centre2=>formationOrders2.
adjust({centre:centre2})} />`;if(ways.length<2)return null;const{setting}=formationOrders2.client.battle;return html`<div class="choice ways" role="group" aria-label="Direction">
    ${ways.map(({direction,label,on})=>html`<button type="button" title=${capital(label)} aria-label=${capital(label)} aria-pressed=${on} onClick=${()=>formationOrders2.
adjust({direction})}><${DirectionArrow} setting=${setting} direction=${direction} />${!brief&&ways.length<4&&capital(label)}</button>`)}
  </div>`}import{useRef as useRef10}from"preact/hooks";var ROOMY_PX=840;var[WIDTH,HEIGHT]=[300,86];var PLOT={left:31,right:297,top:6,bottom:70};var LEVELS=["none","even","sure"];
function scales(speeds){const band=(PLOT.right-PLOT.left)/speeds.length;return{band,x:speed=>PLOT.left+(speed-speeds[0].
speed)*band,y:percent=>PLOT.bottom-(PLOT.bottom-PLOT.top)*percent/100}}function Curve({speeds,of,speed}){const{band,x,y}=scales(
speeds);const known=speeds.filter(one=>one[of]!==null);if(!known.length)return null;const steps=known.map(one=>`V${y(one[of]??
0)}H${x(one.speed)+band}`).join("");const[start,now]=[x(known[0].speed),known.find(one=>one.speed===speed)];return html`<g class=${of}>
    <path class="under" d="M${start} ${PLOT.bottom}${steps}V${PLOT.bottom}Z" />
    <path class="curve" d="M${start} ${y(known[0][of]??0)}${steps}" />
    ${now&&html`<circle cx=${x(speed)+band/2} cy=${y(now[of]??0)} r="3.6" />`}
  </g>`}function clearHeight(speeds,from){const under=speeds.filter(({speed})=>speed>=from&&speed<=from+speeds.length*.3);
const curves=under.flatMap(({percent,falls})=>[percent,falls]).filter(value=>value!==null);const room=at=>Math.min(20,...curves.
map(value=>Math.abs(value-at)));return[62,38,75,25,88,12].reduce((best,at)=>room(at)>room(best)?at:best)}function Plot({
plan:{speeds,overrun_from,label},speed,children}){const{band,x,y}=scales(speeds);const[least,most]=[speeds[0].speed,speeds[speeds.
length-1].speed];const{percent=null,falls=null,band:words}=speeds[speed-least]??{};const rough=speeds.some(one=>one.band);
const level=at=>rough?LEVELS[at/50]:at?`${at}%`:0;const centre=at=>x(at)+band/2;const every=speeds.length>90?50:speeds.length>
24?10:5;const numbered2=[least,most,...speeds.map(one=>one.speed).filter(at=>at%every===0)].filter((at,place,all)=>[speed,
...all.slice(0,place)].every(other=>Math.abs(x(at)-x(other))>20));const zone={x:x(overrun_from??least),y:y(clearHeight(speeds,
overrun_from??least))+3};const pill=Math.min(WIDTH-12,centre(speed));return html`<figure class="plot">
    <figcaption>
      <span>Speed <b>${speed}</b></span>
      <span class="percent">${percent===null?"Falls short":html`${label}${words&&":"} <b>${chanceText({percent,band:words})}</b>`}</span>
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
speed,speeds[speeds.length-1].speed];const kept=useRef10(null);const pick=picked=>{kept.current=null;creatureOrders2.adjust(
{speed:picked})};const point2=event=>{const area=event.currentTarget;const{left,width}=area.getBoundingClientRect();const band=Math.
floor(((event.clientX-left)/width*WIDTH-PLOT.left)/scales(speeds).band);const at=Math.max(least,Math.min(most,least+band));
if(event.type==="pointerdown")area.setPointerCapture(event.pointerId);kept.current=event.buttons?null:kept.current??speed;
if(at!==speed)creatureOrders2.adjust({speed:at})};const leave=()=>kept.current!==null&&pick(kept.current);return html`<${Plot} plan=${plan} speed=${speed}>
    <input type="range" aria-label="Speed" min=${least} max=${most} value=${speed} onInput=${event=>pick(inputOf(event).
valueAsNumber)} />
    <span class="pointing" onPointerEnter=${holdStill} onPointerDown=${point2} onPointerMove=${point2} onPointerLeave=${leave} />
  <//>`}function DepthTable({depths:{depths,rows,here}}){const mark=column=>depths[column]===here?"here":"";return html`<table class="depths" aria-label="Chance against each depth of line">
    <tr><th scope="row">Depth</th>${depths.map((depth2,column)=>html`<th scope="col" class=${mark(column)} title=${mark(
column)&&"This line"}>${depth2}</th>`)}</tr>
    ${rows.map(({speed,percents,stops})=>html`<tr>
      <th scope="row">Speed ${speed}</th>
      ${percents.map((percent,column)=>html`<td class="${mark(column)} ${depths[column]===stops?"stops":""}" style=${{"-\
-chance":percent/100}}>${percent}<small>%</small></td>`)}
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
const{action,label,percent,price,command}=item;const figure=percent===void 0?!!price&&`for ${price}`:chanceText(item);const peek=at=>event=>{
if(event.pointerType!=="mouse"||percent===void 0)return;if(at)holdStill(event);orders.peek(at)};return html`<div key=${action}>
      <button type="button" class=${command?"":"refused"} aria-pressed=${action===preview.action} onClick=${()=>orders.adjust(
{action})}><span>${label}</span><b>${figure}</b></button>
      ${atOnce&&pinned&&command&&html`<button type="button" class="at-once" title="${label}, now" aria-label="${label}, now" disabled=${sending} onPointerEnter=${peek(
action)} onPointerLeave=${peek(null)} onClick=${()=>orders.confirm({action})}><${Icon} name=${percent===void 0?"check":"\
dices"} /></button>`}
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
  </div>`}function Footer({orders,held}){const{preview,intent,sending,client:client2}=orders;const[swaying,setSwaying]=useState12(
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
  </section>`}function Latest({client:client2,ourTurn,news}){const[{clock},entry]=[client2.battle,latestEntry(client2.battle)];const[doubted,
setDoubted]=useState13(null);const mayEnd=ourTurn&&clock.individual&&!client2.house.paused;const end=()=>client2.order({
do:"next_turn"});if(mayEnd&&doubted===clock){return html`<div class="latest" role="group" aria-label="End your turn?">
      <button type="button" class="primary" onClick=${end}>Yes, end my turn</button>
      <button type="button" onClick=${()=>setDoubted(null)}>Not yet</button>
    </div>`}return html`<div class="latest">
    <p>${news&&entry&&html`<${Sentence} entry=${entry} />`}</p>
    ${mayEnd&&html`<button type="button" onClick=${()=>isTouchScreen()?setDoubted(clock):end()}>End my turn</button>`}
  </div>`}function PlayerPanel({router:{creatureOrders:creatureOrders2,formationOrders:formationOrders2,active},confirmGuard:{
ourTurn,why},roomy:roomy2}){const[{token,client:client2},{preview,superseded}]=[creatureOrders2,active];const folded=!roomy2||
isTouchScreen();const changed=preview&&superseded&&html`<p class="overtaken" role="status"><${Icon} name="refresh-cw" />The field has changed.${preview.
odds&&" These are the new odds."}</p>`;const latest=html`<${Latest} client=${client2} ourTurn=${ourTurn} news=${!roomy2&&
!preview} />`;if(!token){return html`${changed}<${OrderCard} formationOrders=${formationOrders2} held=${why} folded=${folded} />
      <section class="card formation" aria-label="Selected formation"><${FormationMenu} formationOrders=${formationOrders2} />${latest}</section>`}
const card=preview&&html`<${PreviewCard} creatureOrders=${creatureOrders2} held=${why} folded=${folded} />`;if(preview&&
!roomy2)return html`${changed}${card}`;const states=stateOf({...token,hp:void 0,weapon:void 0});const plight=[states,...(token.
notes??[]).map(({text})=>text)].filter(Boolean).join(" · ");const waits=!ourTurn||client2.house.paused;return html`<section class="card" aria-label="Your creature">
      ${plight&&html`<p class="plight">${plight}</p>`}
      <${Holds} battle=${client2.battle} token=${token} />
      ${token.gauge&&html`<${Gauge} gauge=${token.gauge} />`}
      <${Orders} creatureOrders=${creatureOrders2} strict=${ourTurn} advice=${waits?"While you wait, try out a plan. Onl\
y you see it.":void 0} />
      ${!preview&&html`<${LaneStrip} creatureOrders=${creatureOrders2} />`}
      ${latest}
    </section>
    ${changed}${card}`}var list=new Intl.ListFormat("en-GB");var SeatNotices=class extends Observable{#held=[];#names=new Map;#lost=[];#hidden=[];#unseenBefore=0;#unseen=[];#seated=false;#unseated=null;#battle;#client;constructor(client2){
super();this.#client=client2;this.#battle=client2.battle.id;client2.watch(()=>this.#compare());client2.on("connect",()=>{
this.#unseen=[]});client2.on("unseen",unseen=>{this.#unseen=unseen;this.changed()});client2.on("seated",seated=>{if(!seated)
this.#unseated="The game master has moved your seat to another phone.";this.changed()});addEventListener("click",()=>{if(!this.
sentence)return;[this.#lost,this.#unseated]=[[],null];this.changed()})}#inView(id){const{tokens,formations}=this.#client.
battle;return tokens.get(id)??formations.get(id)}#compare(){const{seat,battle:battle2,status,house,givenBack}=this.#client;
if(status!=="online")return;if(seat)this.#unseated=null;else if(this.#seated)this.#unseated="The game master has removed\
 your seat.";this.#seated=!!seat;if(house.curtain)return;const held=seat?[...seat.creatures,...seat.formations]:[];if(!seat||
battle2.id!==this.#battle)[this.#held,this.#lost,this.#hidden,this.#names]=[[],[],[],new Map];const gone=this.#held.filter(
id=>!held.includes(id)&&!givenBack.delete(id));const hidden=this.#unseen.length>this.#unseenBefore?gone.filter(id=>!this.#inView(
id)):[];this.#hidden=this.#unseen.length?[...this.#hidden,...hidden].filter(id=>!this.#inView(id)):[];this.#lost=[...this.#lost,
...gone].filter(id=>!held.includes(id)&&!hidden.includes(id));for(const one of held.flatMap(id=>this.#inView(id)??[]))this.#names.
set(one.id,one.name);[this.#held,this.#battle,this.#unseenBefore]=[held,battle2.id,this.#unseen.length];this.changed()}get sentence(){
if(this.#unseated)return this.#unseated;const taken=this.#lost.flatMap(id=>this.#inView(id)?.name??[]);const removed=this.#lost.
flatMap(id=>!this.#inView(id)&&this.#names.get(id)||[]);const sentences2=[taken.length&&`The game master has taken back ${list.
format(taken)}.`,removed.length&&`The game master has taken ${list.format(removed)} out of play.`];return sentences2.filter(
Boolean).join(" ")||null}get outOfSight(){if(!this.#client.seat||!this.#unseen.length)return null;const names=this.#hidden.
flatMap(id=>this.#names.get(id)??[]);if(names.length===this.#unseen.length)return list.format(names);const kinds=["creat\
ure","formation"].flatMap(kind=>{const{length}=this.#unseen.filter(one=>one.kind===kind);return length>1?`${length} of y\
our ${kind}s`:length?`your ${kind}`:[]});return list.format(kinds)}};var CLAIM=`claim ${boot.table}`;var newClaim=()=>[...crypto.getRandomValues(new Uint8Array(32))].map(byte=>(byte%16).toString(
16)).join("");var SeatRequest=class extends Observable{waiting=null;refused=false;#claim=localStore.get(CLAIM)??"";#client;constructor(client2){
super();this.#client=client2;client2.on("rejoining",waiting=>this.#setState(waiting,!waiting));let[status,seatId]=[client2.
status,client2.seatId];client2.watch(()=>{const[reconnected,seated]=[status!=="online"&&client2.status==="online",client2.
seatId&&client2.seatId!==seatId];[status,seatId]=[client2.status,client2.seatId];if(seated){this.#keepClaim("");this.#setState(
null,false)}else if(reconnected&&this.waiting)this.rejoin(this.waiting.seat)})}#setState(waiting,refused){[this.waiting,
this.refused]=[waiting,refused];this.changed()}#keepClaim(claim){this.#claim=claim;localStore.set(CLAIM,claim);return claim}async join(name){
const claim=this.#client.seat?null:this.#keepClaim(this.#claim||newClaim());const joined2=await this.#client.arrangeSeat(
{do:"join",name,claim});if(joined2)localStore.set("name",name);return joined2}async rejoin(seat){const asked=await this.#client.
arrangeSeat({do:"rejoin",seat,claim:this.#keepClaim(this.#claim||newClaim())});if(seat===null||!asked&&this.#client.status===
"online")this.#setState(null,false)}};var MOST=10;var FEW=5;function commandsOf(router2){const{creatureOrders:creatureOrders2,formationOrders:formationOrders2}=router2;
const{client:client2}=creatureOrders2;return[...formationsOf(client2).map(formation=>({name:formation.name,face:html`<${Banner} formation=${formation} />`,
on:formationOrders2.selected===formation.id,up:client2.battle.progress.left.some(([one])=>one.formation===formation.id),
select:()=>router2.lead(formation.id,isUp(client2,formation.id))})),...creaturesOf(client2).map(token=>({name:token.name,
face:html`<${Portrait} token=${token} />`,on:creatureOrders2.selected===token.id,up:client2.battle.actsNow(token)&&!client2.
battle.progress.done.has(token.id),select:()=>creatureOrders2.select(token.id)}))]}function switchToNext(router2){const all=commandsOf(
router2);all[(all.findIndex(({on})=>on)+1)%all.length]?.select();return all.length>0}var nextLeft=({creatureOrders:creatureOrders2,
active})=>creatureOrders2.client.battle.progress.after(active.selected,creatureOrders2.mayCommand);function switchToNextLeft(router2){
const[next,{client:client2}]=[nextLeft(router2),router2.creatureOrders];if(next?.formation&&client2.seat?.formations.includes(
next.formation))router2.lead(next.formation);else if(next)router2.creatureOrders.select(next.id);return!!next}function Switcher({
router:router2,onSwitch}){const all=commandsOf(router2);if(all.every(({on})=>on)||!router2.active.selected)return null;const button=({
name,face,on,up,select})=>{const go=()=>{select();onSwitch()};return html`<button type="button" class=${up?"up":void 0} title=${name} aria-label=${name} aria-pressed=${on} onClick=${go}>${face}<span class="name">${name}</span></button>`};
const apart=all.filter(({name,on})=>on||!/ \d+$/.test(name));const shown=all.length>FEW&&apart.some(({name})=>!/ \d+$/.test(
name))?apart:all;return html`<nav class=${shown.length>3?"switcher crowded":"switcher"} aria-label="Yours to command">${shown.
slice(0,MOST).map(button)}</nav>`}var BUZZ_MS=[120,80,120];function alertOnTurn(client2){const{title}=document;let[turn,question]=["",""];client2.watch(()=>{
const{battle:battle2,prompt,house,status}=client2;if(status!=="online"||house.curtain||house.paused)return;const now=hasTurn(
client2)?JSON.stringify([battle2.id,battle2.clock.round,battle2.acting?.who[0]]):"";const asked=prompt?.offers.length||prompt?.
rolls.length?prompt.id:"";const called=now&&now!==turn||asked&&asked!==question;[turn,question]=[now,asked];document.title=
turn||question?`Your turn · ${title}`:title;if(called&&navigator.userActivation?.hasBeenActive!==false)navigator.vibrate?.(
BUZZ_MS)})}var MODES2=[["ping","Ping"],["ruler","Ruler"]];function PointCard({tool,children}){useWatching(tool);const advice=tool.mode===
"ping"?"Pick a hex to point it out on every screen. Drag to measure.":tool.measuring?"Now pick the other end.":"Pick one\
 end and then the other, or drag. Everyone sees the ruler.";return html`<section class="card" aria-label="Point">
    <${Choice} label="Point with" options=${MODES2} value=${tool.mode} onPick=${mode=>tool.use(mode)} />
    <p class="quiet">${advice}</p>
    ${children}
  </section>`}var PING_MS=3600;var RIPPLE_MS=1200;var FEET_A_HEX=5;function lengthOf2(from,to){const hexes=hexesBetween(from,to);return`${hexes}\
 ${hexes===1?"hex":"hexes"} · ${hexes*FEET_A_HEX} ft`}function edged({pen},path,colour,width){stroke(pen,path,INK,width*
1.9);stroke(pen,path,colour,width)}function drawPing(stage,hex,age,{name,colour}){const{pen,layout:layout2,labels,camera}=stage;
const size=Math.max(1,22/camera.scale);const[at,room]=[layout2.centre(hex),grown(stage.view,-.4*size)];const seen={x:Math.
min(room.right,Math.max(room.left,at.x)),y:Math.min(room.bottom,Math.max(room.top,at.y))};const style={pill:colour,urgent:true,
inside:true};stage.inField();if(distance(at,seen)>.5){const angle=bearing(seen,at);const arrow=line([toward(seen,angle+2.5,
size),seen,toward(seen,angle-2.5,size)]);edged(stage,arrow,colour,.22*size);const spots2=[0,.7,-.7,1.3,-1.3].map(turn=>toward(
seen,angle+Math.PI+turn,2.6*size));labels.add(name,spots2,style);return false}const outline2=new Path2D;layout2.traceHex(
outline2,hex);edged(stage,outline2,colour,.13*size);const spots=[-1,1].map(side=>({x:at.x,y:at.y+side*(1+.7*size)}));labels.
add(name,spots,style);if(reducedMotion.matches)return false;for(const lag of[0,.5]){const share=(age/RIPPLE_MS+lag)%1;pen.
globalAlpha=1-share;stroke(pen,disc(at,1+1.8*share*size),colour,.16*size)}pen.globalAlpha=1;return true}function drawRuler(stage,from,to,{
name,colour}){const{pen,layout:layout2,labels,camera}=stage;const[a,b,hexes]=[layout2.centre(from),layout2.centre(to),hexesBetween(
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
hover(spot)}drop({hex}){if(this.#from)this.#send(this.#from,hex);this.cancel()}cancel(){this.#from=null;this.changed()}};import{useEffect as useEffect8,useState as useState14}from"preact/hooks";var SCORES=[["str","Strength"],["dex","Dexterit\
y"],["con","Constitution"],["int","Intelligence"],["wis","Wisdom"],["cha","Charisma"]];var POOLS=[["temp_hp","Temporary \
hp"],["stun","Stun"],["wounds","Wounds"],["exhaustion","Exhaustion"]];var usesScore=({uses},key)=>key==="str"||key==="de\
x"||uses.includes(key);var weaponsOf=({weapon,weapons=[]})=>weapon?[weapon,...weapons]:weapons;var percentileText=percentile=>String(
percentile).padStart(2,"0").slice(-2);var traitsOf=({kind,grip,reach,range,rate_of_fire,large_damage},{uses})=>[kind==="\
natural"&&"natural",grip==="two_handed"&&"two-handed",reach===2&&"reach 2",range&&`range ${range}`,rate_of_fire&&`rate o\
f fire ${rate_of_fire}`,large_damage&&uses.includes("large_damage")&&`${large_damage} to large foes`].filter(Boolean).join(
", ");function useSheet(client2,id,onClose,when=[]){const[view,setView]=useState14(null);useEffect8(()=>{client2.ask({ask:"\
sheet",creature:id}).then(answer=>{if(answer.ok)return setView(answer.result);client2.say(answer.error);onClose()})},[id,
...when]);return view}var line2=(label,value,remark)=>html`<div class="row"><span class="label">${label}${remark&&html`<small>${remark}</small>`}</span><span class="value">${value}</span></div>`;
var figureLine=({label,value,derived,overridden,note})=>line2(label,value,[overridden&&`set by the game master; would be\
 ${derived}`,note].filter(Boolean).join("; "));function OwnSheet({client:client2,id,onClose}){const{battle:battle2}=client2;
useWatching(battle2);const view=useSheet(client2,id,onClose,[battle2.tokens.get(id),battle2.setting,battle2.log[0]]);if(!view)
return null;const{sheet:sheet2,worked}=view;const percentile=worked.uses.includes("str_percentile")&&sheet2.str_percentile;
const worn=sheet2.barding&&sheet2.barding!=="none"?`${sheet2.barding} barding`:sheet2.armor;const about=[worked.uses.includes(
"hit_dice")?`${sheet2.hit_dice??sheet2.level} hit dice`:`${capital(sheet2.class??"")} ${sheet2.level}`,`${sheet2.weight_estimated?
"about ":""}${sheet2.weight_lb.toLocaleString("en")} lb`,`move ${sheet2.move}`,worn==="none"?"no armour":worn?.replace("\
_"," "),sheet2.shield&&"shield",worked.uses.includes("gauntlet")&&sheet2.gauntlet&&"gauntlet",worked.uses.includes("athl\
etics")&&sheet2.athletics&&"Athletics"];const weapons=weaponsOf(sheet2);const held=weapons.findIndex(one=>one.name===view.
in_hand);return html`<${Dialog} title=${sheet2.name} onClose=${onClose}><div class="own-sheet">
    <p class="quiet">${about.filter(Boolean).join(" · ")}</p>
    <dl>${SCORES.filter(([key])=>usesScore(worked,key)).map(([key,label])=>html`<div><dt title=${label}>${capital(key)}</dt><dd>${sheet2[key]}${key===
"str"&&percentile?`/${percentileText(percentile)}`:""}</dd></div>`)}</dl>
    <div class="rows">
      ${line2(client2.battle.setting?.rules.has_vigor?"Vigor":"Hit points",`${view.hp} of ${sheet2.max_hp}`)}
      ${POOLS.filter(([key])=>view[key]).map(([key,label])=>line2(label,view[key]))}
      ${view.conditions.length>0&&line2("Conditions",named(view.conditions).map(([,name])=>name).join(", "))}
    </div>
    ${weapons.length>0&&html`<div class="rows">${weapons.map((one,place)=>line2(capital(one.name),worked.strikes[one.name],
[place===held&&"in hand",traitsOf(one,worked)].filter(Boolean).join(", ")))}</div>`}
    <div class="rows">${worked.figures.map(figureLine)}</div>
    <div class="rows">${worked.saves.length>1&&html`<h3>Saves</h3>`}${worked.saves.map(figureLine)}</div>
  </div><//>`}function tip({labels,layout:layout2},words,hex,pill){labels.add(words,[toward(layout2.centre(hex),-Math.PI/2,1.9)],{pill,
inside:true,urgent:true})}var PlanTool=class{#drag=null;#pointed;#ghosts=new Map;#handle;#board;#plan;constructor(board2,plan){
this.#board=board2;this.#plan=plan;board2.underlay=stage=>plan.answer&&drawPlanBelow(stage,plan.answer);let shown=plan.answer;
plan.watch(()=>{if(shown!==plan.answer)this.#lay(!shown);shown=plan.answer;if(board2.tool===this)board2.show({chosen:plan.
picked})})}#lay(first){const[{battle:battle2,layout:layout2},{answer,members,bands}]=[this.#board,this.#plan];[this.#ghosts,
this.#handle]=[new Map,void 0];if(!answer)[this.#drag,this.#pointed]=[null,void 0];if(!answer||!members.length)return;for(const part of answer.
parts){const[token,body]=[battle2.tokens.get(part.who),part.path.length&&bodyAfter(battle2,part)];if(token&&body)for(const hex of footprintHexes(
body))this.#ghosts.set(hexKey(hex),token)}const heart=middle(layout2.centres(members.map(({at})=>at)));const free=hexesAround(
layout2.hexAt(heart),3+Math.ceil(Math.sqrt(members.length/3))).filter(hex=>layout2.contains(hex)&&!battle2.bodiesAt(hex).
length&&!this.#ghosts.has(hexKey(hex)));if(bands.length>1&&free.length)this.#handle=layout2.nearest(free,heart);const ends=answer.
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
this.#plan.pick([]);else this.#plan.close()}#drawDrag(stage,{ghost,some,from,over}){const{layout:layout2,battle:battle2}=stage;
const[start,end,foe]=[layout2.centre(from),layout2.centre(over),this.#foeAt(over,some)];if(sameHex(from,over))return;stage.
inField();drawPointing(stage,start,end,SKY,ghost?.08:.22);const{id,facing}=battle2.bodyOf(some[0]);if(ghost&&!foe)drawGhost(
stage,{who:id,at:over,facing,falls:false},SKY);const words=`${this.#plan.nameOf(some)}: ${foe?`go for ${foe.name}`:ghost?
"stand here":"advance here"}`;tip(stage,words,over,SKY)}draw(stage){const[plan,{pen,layout:layout2}]=[this.#plan,stage];
if(!plan.answer)return;drawPlanAbove(stage,plan.answer,{lit:this.#lit,placed:plan.places});if(this.#pointed&&this.told)tip(
stage,this.told,this.#pointed,"#fff");if(this.#handle){const at=layout2.centre(this.#handle);stage.inField();stage.busy.
add(hexKey(this.#handle));fill(pen,disc(at,.7),SKY);stroke(pen,disc(at,.7),INK,.08);drawText(pen,"All",at,.62,INK)}if(this.#drag)
this.#drawDrag(stage,this.#drag)}};var idsOf=tokens=>tokens.map(({id})=>id);var TurnPlan=class extends LiveQuery{subject=null;picked=[];places={};withHidden=false;#playing=false;#ended;constructor(client2,ended){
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
partsOf(some).every(({kept})=>kept)})}};function Curtain(){return html`<main class="curtain">
    <${Icon} name="theater" />
    <h1>The game master is setting the scene</h1>
    <p role="status">The board will be back in a moment.</p>
  </main>`}var[REST_MS,POINTING_REST_MS]=[250,40];var rest=ms=>new Promise(rested=>setTimeout(rested,ms));var OverlaySync=class extends Observable{kind=null;pressure=null;threats=null;pointed=null;#creature=null;#member=null;#at;#asking=new CoalescedTask(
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
POINTING_REST_MS)}};function PressureLegend({watch:{pressure,idle}}){const exact=!pressure?.strains[0]?.band;return html`<figure class="pressure-legend" aria-label="Pressure">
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
    ${boot.role!=="table"&&html`<p class="advice">Point at a hex to see who threatens it.</p>`}`;const list2=pointed&&html`<b>${pointed.
title}</b>
      <ul>${pointed.threats.map(one=>html`<li class=${one.edge?"edge":""}><span>${one.label}</span><b>${chanceText(one)}</b></li>`)}</ul>`;
return html`<figure class="pressure-legend threats-legend" aria-label="Threats">
    ${!pointed&&key}
    <div class="threateners" role="status">${list2}</div>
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
  </div>`}var client=new Client;var{battle}=client;seatHeader.seat=()=>client.seatToken;refetchAsFogChanges(client.battle);var board=new Board(
battle);board.maxPixelRatio=2;var leads=formation=>!!client.seat?.formations.includes(formation??"");var creatureOrders=new CreatureOrders(
client,board,({id,formation})=>!!client.seat?.creatures.includes(id)||leads(formation)&&!client.seats.some(one=>one.creatures.
includes(id)),false);var router=new OrderRouter(board,creatureOrders,leads);var{formationOrders}=router;var confirmGuard=new ConfirmGuard(
router);var seatNotices=new SeatNotices(client);var seatRequest=new SeatRequest(client);var pointTool=new PointTool(client,
board);var overlays=new OverlaySync(client,board);creatureOrders.watch(()=>overlays.against(creatureOrders.selected));var turnPlan=new TurnPlan(
client,()=>{if(board.tool===planTool)board.tool=router;creatureOrders.changed()});var planTool=new PlanTool(board,turnPlan);
confirmGuard.watchOdds(turnPlan);for(const orders of[creatureOrders,formationOrders])orders.watch(()=>turnPlan.subject&&
turnPlan.changed());var roomy=matchMedia("(width >= 900px) and (height >= 600px) and (orientation: landscape)");var layout=new Observable;
roomy.addEventListener("change",()=>layout.changed());var isAsked=()=>!!(client.prompt?.rolls.length||client.prompt?.offers.
length);function dropPlans(){turnPlan.close();creatureOrders.setMode("move");if(formationOrders.selected)formationOrders.
rest()}function point(on){if(on)dropPlans();if(on||board.tool===pointTool)board.tool=on?pointTool:router;pointTool.cancel()}
function planHirelings(){const ids=idsOf(hirelingsOf(client));if(turnPlan.subject||!ids.length)return turnPlan.close();point(
false);dropPlans();board.tool=planTool;turnPlan.open({title:"Your hirelings",ids})}board.tool=router;client.watch(()=>board.
showStakes(client.prompt?.stakes??null));keepInView(board,router);followSeat(client,router,()=>board.goHome());alertOnTurn(
client);closeDialogsOnBack(router,turnPlan);closeDialogsWhenAsked(client);var{announcer,cursor}=listenForKeys(board,router,
{escape:()=>board.tool===pointTool&&!pointTool.measuring&&point(false)});announcer.follow("part",[cursor],()=>cursor.hex?
planTool.told:"");announcer.followPingsAndRulers(pointTool.pingsAndRulers);client.watch(()=>board.tool===pointTool&&(isAsked()||
!client.seat)&&point(false));addEventListener("gesturestart",event=>event.preventDefault());function FightOver(){const[closed,
setClosed]=useState15(false);const{ending}=battle.clock;if(!ending||closed||client.prompt||router.active.preview)return null;
return html`<${EndingCard} ending=${ending} corner=${html`<${IconButton} icon="x" label="Hide the summary" onClick=${()=>setClosed(
true)} />`} />`}function Panel(){if(!client.seat)return html`<${GiveName} client=${client} request=${seatRequest} />`;if(isAsked())
return html`<${PromptCard} client=${client} />`;if(board.tool===pointTool){return html`<${PointCard} tool=${pointTool}><button type="button" class="primary" onClick=${()=>point(
false)}>Done</button><//>`}if(turnPlan.subject)return html`<${HirelingsCard} plan=${turnPlan} changed=${confirmGuard.justChanged} roomy=${roomy.
matches} />`;const{outOfSight}=seatNotices;if(!creatureOrders.token&&!formationOrders.formation){return outOfSight?html`<${OutOfSight} who=${outOfSight} />`:
html`<${TakeCreature} client=${client} request=${seatRequest} />`}if(client.prompt&&!router.active.preview)return html`<${PromptCard} client=${client} />`;
return html`${outOfSight&&!router.active.preview&&html`<p class="overtaken" role="status"><${Icon} name="eye-off" />Out of sight, and still yours: ${outOfSight}.</p>`}
    <${PlayerPanel} router=${router} confirmGuard=${confirmGuard} roomy=${roomy.matches} />`}function Heading({open}){const[
{token},{formation},{paused}]=[creatureOrders,formationOrders,client.house];const own=token??formation;const{ending}=battle.
clock;const ours=confirmGuard.ourTurn&&!paused&&!ending;const state=token?stateOf(token):formation&&formationState(formation);
const waiting=ending?"The fight is over":battle.acting?`${whoActs(battle)} to act`:"Waiting";const title=paused?"The gam\
e is paused":!own?battle.setting?.name:ours?`Your turn, ${own.name}`:waiting;return html`<header class=${paused?"top pau\
sed":ours?"top ours":"top"}>
    <div>
      <h1>${title}</h1>
      <p><${Round} clock=${battle.clock} />${own&&html`<span>${[!ours&&own.name,state,token?.ac!==void 0&&`AC ${token.ac}`.
replace("-","−")].filter(Boolean).join(" · ")}</span>`}</p>
    </div>
    ${!roomy.matches&&html`<${IconButton} icon="scroll-text" label="Log" onClick=${()=>open("log")} />`}
    ${client.seat&&html`<${IconButton} icon="menu" label="Menu" onClick=${()=>open("menu")} />`}
  </header>`}function Turns({next}){const pointing=board.tool===pointTool;const mine=nextLeft(router);return html`<nav class="order" aria-label="Turns and pointing">
    <${TurnOrder} battle=${battle} onNext=${mine&&mine.id!==creatureOrders.selected&&mine.formation!==formationOrders.selected?
next:void 0} />
    ${hirelingsOf(client).length>0&&html`<button type="button" class="point" title="Plan one turn for all your hirelings (Q)" aria-pressed=${!!turnPlan.
subject} onClick=${planHirelings}><${Icon} name="users" /><span>Hirelings</span></button>`}
    ${client.seat&&html`<button type="button" class="point" title="Ping a hex, or measure" aria-label="Point" aria-pressed=${pointing} onClick=${()=>point(
!pointing)}><${Icon} name="ruler" /><span>Point</span></button>`}
    <${IconButton} icon="crosshair" label="Find me" onClick=${()=>board.goHome()} />
  </nav>`}function Game(){useWatching(client,battle,creatureOrders,formationOrders,confirmGuard,pointTool,layout,seatNotices,
turnPlan);const[dialog,setDialog]=useState15("");const[{seat,status},{token}]=[client,creatureOrders];const close=()=>setDialog(
"");useLayoutEffect10(close,[seat?.id]);useLayoutEffect10(()=>()=>{for(const shut of[dropPlans,closeTimeline,hideShortcuts,
()=>openRule(null),()=>point(false)])shut()},[]);const switched=()=>{point(false);turnPlan.close();board.goHome()};const next=()=>switchToNextLeft(
router)&&switched();useKeys({d:()=>setDialog("dice"),j:next,l:()=>setDialog("log"),m:()=>seat&&point(board.tool!==pointTool),
o:()=>switchToNext(router)&&switched(),q:planHirelings,s:()=>token&&setDialog("sheet"),t:openTimeline,"!":()=>overlays.toggle(
"threats")});return html`<div class="seat" style=${{"--seat":seat&&seatColour(seat)}}>
    <div class="page" inert=${status!=="online"}>
      <${Heading} open=${setDialog} />
      <${Turns} next=${next} />
      <${BoardView} board=${board}>
        <div class="over-board"><${OverlayButtons} watch=${overlays} /></div>
        ${!turnPlan.subject&&html`<${Switcher} router=${router} onSwitch=${switched} />`}
        <${OwnFates} client=${client} board=${board} busy=${!!(router.active.intent||turnPlan.subject)} />
      <//>
      <aside class="panel" aria-label="Orders and odds">
        ${seatNotices.sentence&&html`<p class="overtaken" role="alert"><${Icon} name="info" />${seatNotices.sentence}</p>`}
        ${battle.clock.ending&&html`<${FightOver} />`}
        <${Panel} />
      </aside>
      ${roomy.matches&&html`<aside class="history" aria-label="What has happened"><h2>Log</h2><${Log} client=${client} /></aside>`}
    </div>
    ${dialog==="log"&&html`<${Dialog} title="Log" onClose=${close}><${TurnOrder} battle=${battle} /><${Log} client=${client} /><//>`}
    ${dialog==="menu"&&html`<${PlayerMenu} client=${client} hasSheet=${!!token} open=${setDialog} />`}
    ${dialog==="party"&&html`<${WhoIPlay} client=${client} onClose=${close} />`}
    ${dialog==="name"&&html`<${ChangeName} client=${client} request=${seatRequest} onClose=${close} />`}
    ${dialog==="dice"&&html`<${DiceRoller} client=${client} onClose=${close} />`}
    ${dialog==="sheet"&&token&&html`<${OwnSheet} client=${client} id=${token.id} onClose=${close} />`}
    <${TimelineDialog} client=${client} />
    <${Reference} />
    <${Shortcuts} />
  </div>`}function Scene(){const{status,house,seat}=client;if(status==="refused"||status==="shut out"){return html`<main class="notice-page turned-away">
      <${Icon} name="door-closed" /><h1>${status==="refused"?"This link has ended":"The door is closed"}</h1>
    </main>`}if(status==="connecting")return null;if(!house.curtain)return battle.setting&&html`<${Game} />`;return html`<${Curtain} />
    ${!seat&&html`<aside class="before-curtain" aria-label="Joining" inert=${status!=="online"}><${GiveName} client=${client} request=${seatRequest} /></aside>`}`}
function Page(){useWatching(client,battle);return html`<${Scene} /><${Notices} client=${client} />`}mount(Page);export{board};
