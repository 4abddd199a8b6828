from numpy import array
def dimensions():
    global l,c,G,N
    l=0
    while l<3 or l>10:
        l=int(input("lignes="))
    c=0
    while c<3 or c>10:
        c=int(input("colonnes="))
    G=array([[int]*c]*l)
    N=array([[int]*c]*l)
def remplir():
    global G
    for i in range(l):
        for j in range(c):
            G[i,j]=-1
            while G[i,j]<0 or G[i,j]>1:
                G[i,j]=int(input("cellule="))
def voisins(i,j):
    v=0
    for x in range(i-1,i+2):
        for y in range(j-1,j+2):
            if 0<=x<l and 0<=y<c:
                v+=G[x,y]
    return v-G[i,j]
def generation():
    global N
    for i in range(l):
        for j in range(c):
            v=voisins(i,j)
            if v==3 or v==2 and G[i,j]==1:
                N[i,j]=1
            else:
                N[i,j]=0
def afficher():
    for i in range(l):
        ch=""
        for j in range(c):
            if G[i,j]==0:
                ch+="#"
            else:
                ch+="."
        print(ch)
dimensions()
remplir()
g=0
while g<1 or g>10:
    g=int(input("generations="))
for k in range(g):
    generation()
    G=N.copy()
afficher()
print("Vivantes :",G.sum())
