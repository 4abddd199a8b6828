from numpy import array
def saisir():
    global l,c
    l,c=0,0
    while not(3<=l<=10):
        l=int(input("saisir l: "))
    while not(3<=c<=10):
        c=int(input("saisir c: "))
def remplir(m,l,c):
    for i in range(l):
        for j in range(c):
            m[i,j]=9
            while m[i,j]!=0 and m[i,j]!=1:
                m[i,j]=int(input("saisir une case: "))
def trois(m,i,j):
    return m[i,j-1]+m[i,j]+m[i,j+1]
def colonne(m,i,j):
    return m[i-1,j]+m[i,j]+m[i+1,j]
def voisins(m,l,c,i,j):
    if i==0:
        if j==0:
            return m[0,1]+m[1,1]+m[1,0]
        if j==c-1:
            return m[0,c-2]+m[1,c-2]+m[1,c-1]
        return trois(m,1,j)+m[0,j-1]+m[0,j+1]
    if i==l-1:
        if j==0:
            return m[l-1,1]+m[l-2,0]+m[l-2,0]
        if j==c-1:
            return m[l-1,c-2]+m[l-2,c-2]+m[l-2,c-1]
        return trois(m,l-2,j)+m[i,j-1]+m[i,j+1]
    if j==0:
        return colonne(m,i,1)+m[i-1,0]+m[i+1,0]
    if j==c-1:
        return colonne(m,i,c-2)+m[i-1,j]+m[i+1,j]
    return trois(m,i-1,j)+trois(m,i+1,j)+m[i,j-1]+m[i,j+1]
def generation(m,l,c,n):
    for i in range(l):
        for j in range(c):
            x=voisins(m,l,c,i,j)
            n[i,j]=0
            if x==3 or x==2 and m[i,j]==1:
                n[i,j]=1
def afficher(m,l,c):
    for i in range(l):
        ch=""
        for j in range(c):
            ch=ch+".#"[m[i,j]]
        print(ch)
saisir()
m=array([[int]*c]*l)
n=array([[int]*c]*l)
remplir(m,l,c)
g=0
while not(1<=g<=10):
    g=int(input("saisir g: "))
for i in range(g):
    generation(m,l,c,n)
    m=n.copy()
afficher(m,l,c)
print("Vivantes :",m.sum())
