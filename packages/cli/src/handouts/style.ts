import { html } from './html.ts';

/** One narrow column on a phone. On paper the cells run on in lines, so that a tour takes few pages. */
export const STYLE = html`
*{box-sizing:border-box}
body{margin:0 auto;max-width:46rem;padding:.75rem;font:1rem/1.35 system-ui,sans-serif;color:#111;background:#fff;overflow-wrap:anywhere;-webkit-text-size-adjust:100%}
h1{margin:0;font-size:1.6rem}
p,dl,dd,ol{margin:0;padding:0}
a{color:#0b57b0}
header{padding-bottom:.6rem;border-bottom:2px solid}
li{display:grid;grid-template-columns:3.7rem minmax(0,1fr);gap:.6rem;padding:.7rem 0;border-bottom:1px solid #999;break-inside:avoid}
.when{white-space:nowrap;font-variant-numeric:tabular-nums}
.when>*{display:block}
.when time,.address{font-size:1.15rem;font-weight:700}
.when small{white-space:normal}
.number{width:fit-content;min-width:1.9rem;margin-bottom:.2rem;padding:0 .35rem;border:2px solid;border-radius:1rem;text-align:center}
.action{font-weight:700;text-transform:uppercase}
.doubt{margin:.2rem 0;padding:.2rem .4rem;border:2px solid #a11;font-weight:700}
dt,dd{display:inline}
dt,small,th,footer{color:#444}
dd,td,.address{white-space:pre-line}
.key dd{font-weight:700}
table{margin:.3rem 0;border-collapse:collapse;width:100%}
th,td{padding:.15rem .3rem;border:1px solid #bbb;text-align:start;vertical-align:top;font-weight:400;font-size:.9rem}
th,td+td{overflow-wrap:normal}
header p bdi{display:inline-block}
.lines dl{margin:.3rem 0;padding-inline-start:.5rem;border-inline-start:3px solid #bbb}
.lines dl div{display:inline;margin-inline-end:.6rem}
.link{display:inline-block;margin:.4rem 0 0;margin-inline-end:.4rem;padding:.65rem .8rem;border:1px solid;border-radius:.5rem;text-decoration:none}
dd a{display:inline-block;padding:.3rem 0}
footer{padding:.6rem 0;font-size:.85rem}
section{margin-top:2rem;break-before:page}
@page{margin:12mm 12mm 15mm;font:9pt sans-serif;@bottom-right{content:counter(page) " / " counter(pages);direction:ltr}}
@media print{
html{font-size:10.5pt}
body{max-width:none;padding:0}
section{margin:0}
.link{display:none}
a,dd a{display:inline;padding:0;color:inherit;text-decoration:none}
li{grid-template-columns:6.2rem minmax(0,1fr) 1.2rem;padding:.35rem 0}
li.stop::after{content:"";height:1.2rem;border:1px solid}
.when .number{float:inline-start;margin-inline-end:.4rem}
dl div{display:inline-block;max-width:100%;margin-inline-end:1rem}
footer{break-before:avoid}
}`;
