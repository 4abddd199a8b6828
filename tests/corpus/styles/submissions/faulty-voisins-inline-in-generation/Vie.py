from numpy import zeros
def Remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            r=None
            while r!=0 and r!=1:
                r=int(input("0 ou 1 ? "))
            G[i,j]=r
def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            # calcul des voisins
            v=-G[i,j]
            for a in range(max(i-1,0),min(i+2,l)):
                for b in range(max(j-1,0),min(j+2,c)):
                    v+=G[a,b]
            N[i,j]=v==3 or (v==2 and G[i,j]==1)
def Afficher(G,l,c):
    page=[]
    for i in range(l):
        page.append("".join("#" if G[i,j] else "." for j in range(c)))
    return "\n".join(page)
def Question(t,a):
    r=0
    while r<a or r>10:
        r=int(input(t+" ? "))
    return r
l=Question("lignes",3)
c=Question("colonnes",3)
G=zeros((l,c),dtype=int)
N=zeros((l,c),dtype=int)
Remplir(G,l,c)
for k in range(Question("generations",1)):
    Generation(G,l,c,N)
    G[:]=N
print(Afficher(G,l,c))
print("Vivantes :",G.sum())
