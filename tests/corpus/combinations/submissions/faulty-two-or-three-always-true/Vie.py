def demande(txt,ok):
    r=input(txt)
    while not r.isdigit() or int(r) not in ok:
        r=input(txt)
    return r
def Remplir(G,l,c):
    for i in range(l):
        G.append([demande("case? ",[0,1]) for j in range(c)])
def Voisins(G,l,c,i,j):
    v=0
    for y in range(j-1,j+2):
        for x in range(i-1,i+2):
            if not(x<0 or y<0 or x>=l or y>=c or x==i and y==j):
                v+=int(G[x][y])
    return v
def Generation(G,l,c,N):
    for i in range(l):
        r=[]
        for j in range(c):
            v=Voisins(G,l,c,i,j)
            if G[i][j]=="1" and (v==2 or 3):
                r.append("1")
            elif G[i][j]=="0" and v==3:
                r.append("1")
            else:
                r.append("0")
        N.append(r)
def Afficher(G,l,c):
    for r in G:
        for x in r:
            print("." if x=="0" else "#",end="")
        print()
l=int(demande("l? ",range(3,11)))
c=int(demande("c? ",range(3,11)))
G=[]
Remplir(G,l,c)
g=int(demande("g? ",range(1,11)))
for k in range(g):
    N=[]
    Generation(G,l,c,N)
    G=N
Afficher(G,l,c)
print("Vivantes :",sum(r.count("1") for r in G))
