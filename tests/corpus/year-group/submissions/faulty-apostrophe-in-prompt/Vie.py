from numpy import array
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            a=int(input('cellule : '))
            while a!=0 and a!=1:
                a=int(input('cellule : '))
            G[i,j]=a
def voisins(G,l,c,i,j):
    s=0
    for a in range(i-1,i+2):
        for b in range(j-1,j+2):
            if a!=-1 and b!=-1 and a!=l and b!=c:
                s+=G[a,b]
    s-=G[i,j]
    return s
def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            s=voisins(G,l,c,i,j)
            if (s==2 and G[i,j]==1) or s==3:
                N[i,j]=1
            else:
                N[i,j]=0
def afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            print('#' if G[i,j]==1 else '.',end='')
        print()

l=0
while l<3 or l>10:
    l=int(input('nombre de lignes : '))
c=0
while c<3 or c>10:
    c=int(input('nombre de colonnes : '))
G=array([[int]*c]*l)
N=array([[int]*c]*l)
remplir(G,l,c)
g=0
while g<1 or g>10:
    g=int(input('nombre d'etapes : '))
for k in range(g):
    generation(G,l,c,N)
    G=N.copy()
afficher(G,l,c)
print('Vivantes :',G.sum())
