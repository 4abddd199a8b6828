from numpy import array
def lire(msg,mn,mx):
    x=int(input(msg))
    while mn>x or x>mx:
        x=int(input(msg))
    return x
def Remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i][j]=lire("cellule? ",0,1)
def Voisins(G,l,c,i,j):
    for x in range(i-1,i+2):
        for y in range(j-1,j+2):
            if 0<=x<l and 0<=y<c and (x,y)!=(i,j):
                cpt=cpt+G[x][y]
    return cpt
def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            k=Voisins(G,l,c,i,j)
            if k in (2,3) and G[i][j]==1:
                N[i][j]=1
            elif k==3:
                N[i][j]=1
            else:
                N[i][j]=0
def Afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            if G[i][j]==0:
                print(".",end="")
            else:
                print("#",end="")
        print("")
l=lire("l? ",3,10)
c=lire("c? ",3,10)
G=array([[int()]*c]*l)
N=array([[int()]*c]*l)
Remplir(G,l,c)
g=lire("g? ",1,10)
for e in range(g):
    Generation(G,l,c,N)
    G=N.copy()
Afficher(G,l,c)
viv=0
for i in range(l):
    for j in range(c):
        if G[i][j]==0:
            viv=viv+1
print("Vivantes :",viv)
