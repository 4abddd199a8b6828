def cadre(l,c):
    return [[0]*(c+2) for k in range(l+2)]
def lire(a,b):
    v=int(input(": "))
    while v not in range(a,b+1):
        v=int(input(": "))
    return v
def Remplir(G,l,c):
    for i in range(1,l+1):
        for j in range(1,c+1):
            G[i][j]=lire(0,1)
def Voisins(G,l,c,i,j):
    for a in(-1,0,1):
        for b in(-1,0,1):
            if a!=0 or b!=0:
                cpt=cpt+G[i+a][j+b]
    return cpt
def Generation(G,l,c,N):
    for i in range(1,l+1):
        for j in range(1,c+1):
            N[i][j]=0
            v=Voisins(G,l,c,i,j)
            if G[i][j]==1:
                if v==2 or v==3:
                    N[i][j]=1
            elif v==3:
                N[i][j]==1
def Afficher(G,l,c):
    for r in G[1:l+1]:
        print("".join(["#" if x else "." for x in r[1:c+1]]))
l=lire(3,10)
c=lire(3,10)
G=cadre(l,c)
N=cadre(l,c)
Remplir(G,l,c)
g=lire(1,10)
for k in range(g):
    Generation(G,l,c,N)
    G,N=N,G
Afficher(G,l,c)
print("Vivantes :",sum([sum(r) for r in G]))
